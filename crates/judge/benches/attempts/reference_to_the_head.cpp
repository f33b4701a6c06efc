class SnakeGame {
    list<array<int, 2>> snake{{0, 0}};
    vector<vector<int>> food;
    int rows, cols;

public:
    SnakeGame(int width, int height, vector<vector<int>>& food) : food(food), rows(height), cols(width) {}

    int move(string direction) {
        auto& head = snake.front();
        if (direction == "U") head[0]--;
        if (direction == "D") head[0]++;
        if (direction == "L") head[1]--;
        if (direction == "R") head[1]++;
        if (head[0] < 0 || head[1] < 0 || head[0] >= rows || head[1] >= cols) return -1;
        size_t eaten = snake.size() - 1;
        bool eats = eaten < food.size() && food[eaten][0] == head[0] && food[eaten][1] == head[1];
        snake.push_front(head);
        if (!eats) snake.pop_back();
        if (count(snake.begin(), snake.end(), snake.front()) > 1) return -1;
        return snake.size() - 1;
    }
};
