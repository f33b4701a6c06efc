class SnakeGame {
    int width = 0, height = 0, score = 0;
    vector<vector<int>> food;
    deque<pair<int, int>> body;
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) {
        this->width = width;
        this->height = height;
        this->food = food;
        body.push_back({0, 0});
    }
    int move(string direction) {
        auto& [r, c] = body.front();
        if (direction == "U") r--;
        if (direction == "D") r++;
        if (direction == "L") c--;
        if (direction == "R") c++;
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (score < food.size() && food[score][0] == r && food[score][1] == c) score++;
        else { int a = r, b = c; body.pop_back(); for (auto& p : body) if (p.first == a && p.second == b) return -1; body.push_front({a, b}); return score; }
        for (auto& p : body) if (p.first == r && p.second == c) return -1;
        body.push_front({r, c});
        return score;
    }
};
