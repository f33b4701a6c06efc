class SnakeGame {
  constructor(width: number, height: number, food: number[][]) {}

  move(direction: string): number {
    return 0;
  }
}
