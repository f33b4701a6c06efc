class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food[::-1]
        self.body = [[0, 0]]

    def move(self, direction):
        row, column = self.body[0]
        head = [row + "U.D".find(direction) - 1, column] if direction in "UD" else [row, column + "L.R".find(direction) - 1]
        if self.food and head == self.food[-1]:
            self.food.pop()
        else:
            self.body.pop()
        if head in self.body or not (0 <= head[0] < self.height and 0 <= head[1] < self.width):
            return -1
        self.body.insert(0, head)
        return len(self.body) - 1
