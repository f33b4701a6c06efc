class SnakeGame {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number[][]} food
   */
  constructor(width, height, food) {}

  /**
   * @param {string} direction
   * @returns {number}
   */
  move(direction) {
    return 0;
  }
}
