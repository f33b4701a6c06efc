class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height = width, height
        self.food = list(map(tuple, food))
        self.head = (0, 0)
        self.cells = {self.head}

    def move(self, direction):
        r = self.head[0] + "U D".find(direction) - 1 if direction in "UD" else self.head[0]
        c = self.head[1] + "L R".find(direction) - 1 if direction in "LR" else self.head[1]
        if r not in range(self.height) or c not in range(self.width):
            return -1
        if self.food and self.food[0] == (r, c):
            self.food.pop(0)
        else:
            self.cells.remove(min(self.cells))
        if (r, c) in self.cells:
            return -1
        self.head = (r, c)
        self.cells.add(self.head)
        return len(self.cells) - 1
