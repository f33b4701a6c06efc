class SnakeGame {
    set<pair<int, int>> used{{0, 0}};
    queue<pair<int, int>> order;
    vector<vector<int>> food;
    int width, height, score = 0;

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : food(food), width(width), height(height) {
        order.push({0, 0});
    }

    int move(string direction) {
        auto [r, c] = order.back();
        r += (direction == "D") - (direction == "U");
        c += (direction == "R") - (direction == "L");
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (used.count({r, c}) && make_pair(r, c) != order.front()) return -1;
        used.insert({r, c});
        order.push({r, c});
        if (score < (int)food.size() && food[score] == vector<int>{r, c}) return ++score;
        used.erase(order.front());
        order.pop();
        return score;
    }
};
