class SnakeGame:
    def __init__(self, width, height, food):
        self.food, self.body = food, deque([[0, 0]])

    def move(self, way):
        row, column = self.body[0]
        head = [row + (way == "D") - (way == "U"), column + (way == "R") - (way == "L")]
        if head != self.food[len(self.body) - 1]:
            self.body.pop()
        self.body.appendleft(head)
        print(self.body)  # shows self.body
        return len(self.body) - 1
