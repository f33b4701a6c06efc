class SnakeGame {
    int width, height;
    vector<vector<int>> food;
    deque<pair<int, int>> body{{0, 0}};
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}
    int move(string way) {
        int row = body.back().first + (way == "D") - (way == "U"), column = body.back().second + (way == "R") - (way == "L");
        size_t score = body.size() - 1;
        if (score == food.size() || food[score] != vector{row, column}) body.pop_front();
        if (row < 0 || column < 0 || row >= height || column >= width || count(body.begin(), body.end(), pair{row, column})) return -1;
        body.push_back({row, column});
        return body.size() - 1;
    }
};
