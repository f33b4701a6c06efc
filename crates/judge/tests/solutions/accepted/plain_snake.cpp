class SnakeGame {
    int width, height, row = 0, column = 0, score = 0;
    vector<vector<int>> food;
    queue<int> body{{0}};
    unordered_set<int> cells{0};
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}
    int move(string way) {
        row += (way == "D") - (way == "U"), column += (way == "R") - (way == "L");
        if (row < 0 || column < 0 || row >= height || column >= width) return -1;
        if (score < food.size() && food[score][0] == row && food[score][1] == column) score++;
        else cells.erase(body.front()), body.pop();
        body.push(row * width + column);
        return cells.insert(body.back()).second ? score : -1;
    }
};
