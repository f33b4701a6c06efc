class SnakeGame:
    def __init__(self, width, height, food):
        self.rows, self.cols, self.food = height, width, food
        self.snake = deque([(0, 0)], maxlen=len(food))
        self.points = 0

    def move(self, direction):
        dr, dc = dict(U=(-1, 0), D=(1, 0), L=(0, -1), R=(0, 1))[direction]
        r, c = self.snake[-1][0] + dr, self.snake[-1][1] + dc
        if r < 0 or c < 0 or r >= self.rows or c >= self.cols:
            return -1
        if self.points < len(self.food) and self.food[self.points] == [r, c]:
            self.points += 1
        else:
            self.snake.popleft()
        if (r, c) in self.snake:
            return -1
        self.snake.append((r, c))
        return self.points
