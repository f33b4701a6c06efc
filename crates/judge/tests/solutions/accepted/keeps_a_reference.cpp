class SnakeGame {
    int width, height, score = 0;
    vector<vector<int>>& food;
    deque<vector<int>> body{{0, 0}};
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : width(width), height(height), food(food) {}
    int move(string way) {
        vector<int> head{body[0][0] + (way == "D") - (way == "U"), body[0][1] + (way == "R") - (way == "L")};
        if (score < food.size() && head == food[score]) score++; else body.pop_back();
        if (min(head[0], head[1]) < 0 || head[0] >= height || head[1] >= width || ranges::count(body, head)) return -1;
        body.push_front(head);
        return score;
    }
};
