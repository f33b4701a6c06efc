class SnakeGame:
    def __init__(self, width: int, height: int, food: list[list[int]]) -> None:
        pass

    def move(self, direction: str) -> int:
        return 0
