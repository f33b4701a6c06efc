class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food
        self.life = {(0, 0): 1}
        self.at, self.length = (0, 0), 1

    def move(self, direction):
        r, c = self.at
        self.at = {"U": (r - 1, c), "D": (r + 1, c), "L": (r, c - 1), "R": (r, c + 1)}[direction]
        if not (0 <= self.at[0] < self.height and 0 <= self.at[1] < self.width):
            return -1
        self.life = {cell: left - 1 for cell, left in self.life.items() if left > 1}
        if self.at in self.life:
            return -1
        if self.food and tuple(self.food[0]) == self.at:
            self.food.pop(0)
            self.length += 1
        self.life[self.at] = self.length
        return self.length - 1
