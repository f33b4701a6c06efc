class SnakeGame:
    def __init__(self, width, height, food):
        self.w, self.h, self.food = width, height, food
        self.parts = [(0, 0)]

    def move(self, direction):
        r, c = self.parts[-1]
        r, c = r + (direction == "D") - (direction == "U"), c + (direction == "R") - (direction == "L")
        if not (0 <= r < self.h and 0 <= c < self.w) or (r, c) in self.parts[1:]:
            return -1
        if self.food and self.food[0] == [r, c]:
            self.food.pop(0)
            self.parts = self.parts.append((r, c))
        else:
            self.parts = self.parts[1:] + [(r, c)]
        return len(self.parts) - 1
