class SnakeGame:
    def __init__(self, width, height, food):
        self.width = width
        self.height = height
        self.food = food
        self.snake = [[0, 0]]
        self.eaten = self.before = 0

    def move(self, direction):
        old, self.before = self.before, self.eaten
        head = self.snake[0][:]
        if direction == "U":
            head[0] -= 1
        elif direction == "D":
            head[0] += 1
        elif direction == "L":
            head[1] -= 1
        else:
            head[1] += 1
        if head[0] < 0 or head[0] >= self.height or head[1] < 0 or head[1] >= self.width:
            return -1
        if self.eaten < len(self.food) and head == self.food[self.eaten]:
            self.eaten += 1
        if len(self.snake) > old:
            self.snake.pop()
        if head in self.snake:
            return -1
        self.snake.insert(0, head)
        return self.eaten
