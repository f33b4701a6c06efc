from collections import OrderedDict


class SnakeGame:
    def __init__(self, width, height, food):
        self.rows, self.cols = height, width
        self.food = iter(map(tuple, food))
        self.target = next(self.food, None)
        self.cells = OrderedDict({(0, 0): True})

    def move(self, direction):
        r, c = next(reversed(self.cells))
        r, c = {"U": (r - 1, c), "D": (r + 1, c), "L": (r, c - 1), "R": (r, c + 1)}[direction]
        if min(r, c) < 0 or r >= self.rows or c >= self.cols:
            return -1
        if (r, c) == self.target:
            self.target = next(self.food, None)
        else:
            self.cells.popitem()
        if (r, c) in self.cells:
            return -1
        self.cells[r, c] = True
        return len(self.cells) - 1
