class SnakeGame:
    def __init__(self, width, height, food):
        self.size = complex(width, height)
        self.apples = [complex(col, row) for row, col in food]
        self.snake = [0j]

    def move(self, direction):
        head = self.snake[0] + {"R": 1, "L": -1, "D": 1j, "U": -1j}[direction]
        if not (0 <= head.real < self.size.real and 0 <= head.imag < self.size.imag):
            return -1
        if self.apples and head == self.apples[-1]:
            self.apples.pop()
        else:
            self.snake.pop()
        if head in self.snake:
            return -1
        self.snake.insert(0, head)
        return len(self.snake) - 1
