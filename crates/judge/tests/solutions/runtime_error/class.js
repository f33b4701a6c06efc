class SnakeGame {
  move(way) {
    console.log("going", way);
    return this.body.length;
  }
}
