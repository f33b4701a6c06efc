class SnakeGame {
    struct Part { int r, c; };
    vector<Part> parts{{0, 0}};
    vector<vector<int>> food;
    int w, h;

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : food(food), w(width), h(height) {}

    int move(string d) {
        Part head{parts[0].r + (d == "D") - (d == "U"), parts[0].c + (d == "R") - (d == "L")};
        if (head.r < 0 || head.c < 0 || head.r >= h || head.c >= w) return -1;
        Part carry = head;
        for (Part part : parts) swap(part, carry);
        parts[0] = head;
        size_t score = parts.size() - 1;
        if (score < food.size() && food[score][0] == head.r && food[score][1] == head.c) parts.push_back(carry);
        for (size_t i = 1; i < parts.size(); i++) {
            if (parts[i].r == head.r && parts[i].c == head.c) return -1;
        }
        return parts.size() - 1;
    }
};
