class SnakeGame {
    public SnakeGame(int width, int height, int[][] food) {
    }

    public int move(String direction) {
        return 0;
    }
}
