from collections import deque


class SnakeGame:
    def __init__(self, width: int, height: int, food: list[list[int]]) -> None:
        self.width, self.height = width, height
        self.food = [(row, column) for row, column in food]
        self.queue = deque([(0, 0)])
        self.cells = {(0, 0)}

    def move(self, way: str) -> int:
        queue, cells = self.queue, self.cells
        score = len(queue) - 1
        head = self.next_cell(way)
        tail = queue.popleft()
        cells.discard(tail)
        if head is None or head in cells:
            return -1
        queue.append(head)
        cells.add(head)
        if head in self.food[score : score + 1]:
            queue.appendleft(tail)
            cells.add(tail)
        return len(queue) - 1

    def next_cell(self, way: str) -> "tuple[int, int] | None":
        row, column = self.queue[-1]
        row += {"U": -1, "D": 1}.get(way, 0)
        column += {"L": -1, "R": 1}.get(way, 0)
        if 0 <= row < self.height and 0 <= column < self.width:
            return row, column
        return None
