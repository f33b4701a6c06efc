class SnakeGame {
    vector<vector<int>> food;
    vector<vector<bool>> grid;
    queue<pair<int, int>> body;
    int row = 0, column = 0;
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : food(food), grid(height, vector<bool>(width)) { body.push({0, 0}); }
    int move(string way) {
        grid[row][column] = true;
        row += (way == "D") - (way == "U"), column += (way == "R") - (way == "L");
        if (row < 0 || column < 0 || row >= grid.size() || column >= grid[0].size()) return -1;
        size_t score = body.size() - 1;
        if (score == food.size() || food[score] != vector{row, column}) grid[body.front().first][body.front().second] = false, body.pop();
        body.push({row, column});
        return grid[row][column] ? -1 : body.size() - 1;
    }
};
