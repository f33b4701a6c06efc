class SnakeGame {
    map<pair<int, int>, bool> on{{{0, 0}, true}};
    queue<pair<int, int>> body;
    vector<vector<int>> food;
    int w, h;

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : food(food), w(width), h(height) {
        body.push({0, 0});
    }

    int move(string d) {
        pair<int, int> head = body.back();
        head.first += (d == "D") - (d == "U");
        head.second += (d == "R") - (d == "L");
        if (head.first < 0 || head.second < 0 || head.first >= h || head.second >= w) return -1;
        size_t eaten = body.size() - 1;
        if (eaten == food.size() || head != make_pair(food[eaten][0], food[eaten][1])) {
            on[body.front()] = false;
            body.pop();
        }
        if (on.count(head)) return -1;
        on[head] = true;
        body.push(head);
        return body.size() - 1;
    }
};
