class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        self.width, self.height, self.food = width, height, food
        self.body, self.cells, self.score = deque([(0, 0)]), {(0, 0)}, 0

    def move(self, direction: str) -> int:
        down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[direction]
        row, column = head = (self.body[0][0] + down, self.body[0][1] + right)
        if row < 0 or column < 0 or row >= self.height or column >= self.width:
            return -1
        if self.food and [row, column] == self.food[0]:
            self.food.pop(0)
            self.score += 1
        else:
            self.cells.discard(self.body.pop())
        if head in self.cells:
            return -1
        self.body.appendleft(head)
        self.cells.add(head)
        return self.score
