class SnakeGame:
    def __init__(self, width, height, food):
        self.width = width
        self.height = height
        self.food = food
        self.score = 0
        self.turn = 0
        self.at = (0, 0)
        self.visits = {0: 0}

    def body_key(self, row, column):
        return row * 100000 + column

    def food_key(self, row, column):
        return row << 16 | column

    def move(self, direction):
        down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[direction]
        row, column = self.at = (self.at[0] + down, self.at[1] + right)
        if min(row, column) < 0 or row >= self.height or column >= self.width:
            return -1
        self.turn += 1
        if self.score < len(self.food) and self.food_key(*self.food[self.score]) == self.food_key(row, column):
            self.score += 1
        if self.turn - self.visits.get(self.body_key(row, column), -100000) <= self.score:
            return -1
        self.visits[self.body_key(row, column)] = self.turn
        return self.score
