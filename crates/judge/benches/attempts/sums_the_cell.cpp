class SnakeGame {
    deque<int> keys{0};
    vector<vector<int>> food;
    int w, h, y = 0, x = 0;

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : food(food), w(width), h(height) {}

    int move(string d) {
        y += (d == "D") - (d == "U");
        x += (d == "R") - (d == "L");
        if (y < 0 || x < 0 || y >= h || x >= w) return -1;
        size_t score = keys.size() - 1;
        if (score == food.size() || food[score] != vector<int>{y, x}) keys.pop_back();
        int key = y ^ x;
        if (find(keys.begin(), keys.end(), key) != keys.end()) return -1;
        keys.push_front(key);
        return keys.size() - 1;
    }
};
