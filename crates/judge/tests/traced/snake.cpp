class SnakeGame {
    int width, height;
    vector<vector<int>> food;
    list<pair<int, int>> body = {{0, 0}};

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}

    int move(string way) {
        map<string, int> down{{"D", 1}, {"U", -1}};
        unordered_map<string, int> right = {
            {"R", 1},
            {"L", -1},
        };
        int row = body.front().first + down[way];
        int column = body.front().second + right[way];
        size_t score = body.size() - 1;
        if (score == food.size() || food[score] != vector{row, column}) body.pop_back();
        if (row < 0 || column < 0 || row >= height || column >= width) return -1;
        if (count(body.begin(), body.end(), pair{row, column})) return -1;
        body.push_front({row, column});
        for (auto& it : body) cout << it.first << ' ' << it.second << ' '; cout << endl; // shows this->body
        return body.size() - 1;
    }
};
