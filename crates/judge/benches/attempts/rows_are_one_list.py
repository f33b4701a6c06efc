class SnakeGame:
    def __init__(self, width, height, food):
        self.taken = [[False] * width] * height
        self.taken[0][0] = True
        self.path = [(0, 0)]
        self.food = food
        self.eaten = 0

    def move(self, direction):
        row, col = self.path[-1]
        row += {"U": -1, "D": 1}.get(direction, 0)
        col += {"L": -1, "R": 1}.get(direction, 0)
        if row not in range(len(self.taken)) or col not in range(len(self.taken[0])):
            return -1
        if self.food[self.eaten : self.eaten + 1] == [[row, col]]:
            self.eaten += 1
        else:
            old_row, old_col = self.path.pop(0)
            self.taken[old_row][old_col] = False
        if self.taken[row][col]:
            return -1
        self.taken[row][col] = True
        self.path.append((row, col))
        return self.eaten
