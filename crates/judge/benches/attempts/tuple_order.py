class SnakeGame:
    def __init__(self, width, height, food):
        self.corner = (height, width)
        self.food = food[::-1]
        self.body = [(0, 0)]

    def move(self, direction):
        down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[direction]
        head = (self.body[0][0] + down, self.body[0][1] + right)
        if not (0, 0) <= head < self.corner:
            return -1
        eats = bool(self.food) and tuple(self.food[-1]) == head
        rest = self.body if eats else self.body[:-1]
        if head in rest:
            return -1
        if eats:
            self.food.pop()
        self.body = [head] + rest
        return len(rest)
