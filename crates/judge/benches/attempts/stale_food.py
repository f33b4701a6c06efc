class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.menu = width, height, food
        self.food = self.menu.pop(0)
        self.body = deque([[0, 0]])

    def move(self, direction):
        head = list(self.body[0])
        head[direction in "LR"] += 1 if direction in "DR" else -1
        if not (0 <= head[0] < self.height and 0 <= head[1] < self.width):
            return -1
        if head != self.food:
            self.body.pop()
        elif self.menu:
            self.food = self.menu.pop(0)
        if head in self.body:
            return -1
        self.body.appendleft(head)
        return len(self.body) - 1
