class SnakeGame:
    def __init__(self, width, height, food):
        self.width = width
        self.height = height
        self.food = deque(row * 100000 + column for row, column in food)
        self.body = deque([0])
        self.cells = {0}

    def move(self, direction):
        row, column = divmod(self.body[-1], 100000)
        row += (direction == "D") - (direction == "U")
        column += (direction == "R") - (direction == "L")
        if not (0 <= row < self.height and 0 <= column < self.width):
            return -1
        head = row * 100000 + column
        if self.food and self.food[0] == head:
            self.food.popleft()
        else:
            self.cells.remove(self.body.popleft())
        if head in self.cells:
            return -1
        self.body.append(head)
        self.cells.add(head)
        return len(self.body) - 1
