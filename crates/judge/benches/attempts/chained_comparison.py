class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, iter(food)
        self.apple = next(self.food, None)
        self.body = [[0, 0]]

    def move(self, direction):
        y, x = self.body[0]
        y += (direction == "D") - (direction == "U")
        x += (direction == "R") - (direction == "L")
        if 0 > y >= self.height or 0 > x >= self.width:
            return -1
        if [y, x] == self.apple:
            self.apple = next(self.food, None)
        else:
            del self.body[-1]
        if [y, x] in self.body:
            return -1
        self.body = [[y, x]] + self.body
        return len(self.body) - 1
