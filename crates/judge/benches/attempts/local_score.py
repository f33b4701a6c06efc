class SnakeGame:
    def __init__(self, width, height, food):
        self.board = (height, width)
        self.food = [tuple(cell) for cell in food]
        self.trail = [(0, 0)]
        self.score = 0

    def move(self, direction):
        turn = "URDL".index(direction)
        head = (self.trail[-1][0] + [-1, 0, 1, 0][turn], self.trail[-1][1] + [0, 1, 0, -1][turn])
        if any(not 0 <= at < size for at, size in zip(head, self.board)):
            return -1
        score = self.score
        if self.food and head == self.food[0]:
            del self.food[0]
            score += 1
        if score and head in self.trail[-score:]:
            return -1
        self.trail.append(head)
        return score
