class Game:
    def __init__(self, width, height, food):
        self.grid = [[0] * width for _ in range(height)]
        self.grid[0][0], self.food, self.body = 1, collections.deque(food), [(0, 0)]

    def move(self, way):
        row, column = self.body[-1]
        row, column = row + (way == "D") - (way == "U"), column + (way == "R") - (way == "L")
        if not (0 <= row < len(self.grid) and 0 <= column < len(self.grid[0])):
            return -1
        if self.food and self.food[0] == [row, column]:
            self.food.popleft()
        else:
            tail = self.body.pop(0)
            self.grid[tail[0]][tail[1]] = 0
        self.grid[row][column] += 1
        self.body.append((row, column))
        return -1 if self.grid[row][column] > 1 else len(self.body) - 1
