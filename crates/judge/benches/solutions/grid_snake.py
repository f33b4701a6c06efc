class SnakeGame:
    def __init__(self, width, height, food):
        self.grid = [bytearray(width) for _ in range(height)]
        self.food, self.body = deque(food), deque([(0, 0)])

    def move(self, direction):
        row, column = self.body[-1]
        row += (direction == "D") - (direction == "U")
        column += (direction == "R") - (direction == "L")
        if not (0 <= row < len(self.grid) and 0 <= column < len(self.grid[0])):
            return -1
        self.grid[self.body[-1][0]][self.body[-1][1]] = 1
        if self.food and self.food[0] == [row, column]:
            self.food.popleft()
        else:
            tail = self.body.popleft()
            self.grid[tail[0]][tail[1]] = 0
        self.body.append((row, column))
        return -1 if self.grid[row][column] else len(self.body) - 1
