class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food
        self.visited = {(0, 0): 0}
        self.x = self.y = self.clock = self.score = 0

    def move(self, direction):
        self.clock += 1
        self.x += (direction == "R") - (direction == "L")
        self.y += (direction == "D") - (direction == "U")
        if not (0 <= self.x < self.width and 0 <= self.y < self.height):
            return -1
        if self.score < len(self.food) and self.food[self.score] == [self.y, self.x]:
            self.score += 1
        age = self.clock - self.visited.setdefault((self.y, self.x), self.clock)
        if 0 < age <= self.score:
            return -1
        return self.score
