public class SnakeGame {
    public SnakeGame(int width, int height, int[][] food) {
    }

    public int Move(string direction) {
        return 0;
    }
}
