class SnakeGame:
    body = [[0, 0]]

    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, list(food)

    def move(self, direction):
        row, col = self.body[-1]
        row += (direction == "D") - (direction == "U")
        col += (direction == "R") - (direction == "L")
        if row < 0 or col < 0 or row >= self.height or col >= self.width:
            return -1
        if self.food[:1] == [[row, col]]:
            self.food.pop(0)
        else:
            self.body.pop(0)
        if [row, col] in self.body:
            return -1
        self.body.append([row, col])
        return len(self.body) - 1
