#include <bits/stdc++.h>
int count = 0;  // clashes with std::count under a using directive
class SnakeGame { public: int move(std::string) { return 7; } };
class SnakeGame {
    using Cell = std::pair<int, int>;
    Cell size;
    std::vector<Cell> food;
    std::deque<Cell> body{{0, 0}};
public:
    SnakeGame(int width, int height, std::vector<Cell> food) : size(height, width), food(std::move(food)) {}
    int move(const std::string& way);
};
int SnakeGame::move(const std::string& way) {
    std::cout << "move " << count++ << " }\n";
    Cell head{body[0].first + (way == "D") - (way == "U"), body[0].second + (way == "R") - (way == "L")};
    if (body.size() > food.size() || head != food[body.size() - 1]) body.pop_back();
    if (unsigned(head.first) >= size.first || unsigned(head.second) >= size.second || std::count(body.begin(), body.end(), head)) return -1;
    body.push_front(head);
    return body.size() - 1;
}
int main() { SnakeGame game(1, 1, {}); }
