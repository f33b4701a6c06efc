class SnakeGame {
    deque<int> body{0};
    deque<int> food;
    int width, cells;

public:
    SnakeGame(int width, int height, vector<vector<int>>& list) : width(width), cells(width * height) {
        for (auto& cell : list) food.push_back(cell[0] * width + cell[1]);
    }

    int move(string direction) {
        map<string, int> offset{{"L", -1}, {"R", 1}, {"U", -width}, {"D", width}};
        int head = body.back() + offset[direction];
        if (head < 0 || head >= cells) return -1;
        if (!food.empty() && food.front() == head) food.pop_front();
        else body.pop_front();
        if (find(body.begin(), body.end(), head) != body.end()) return -1;
        body.push_back(head);
        return body.size() - 1;
    }
};
