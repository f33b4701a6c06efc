class SnakeGame {
    static class Spot {
        final int row, col;
        Spot(int row, int col) { this.row = row; this.col = col; }
    }

    private final LinkedList<Spot> snake = new LinkedList<>();
    private final int width, height;
    private final int[][] food;
    private int next;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        snake.add(new Spot(0, 0));
    }

    public int move(String direction) {
        int row = snake.getFirst().row, col = snake.getFirst().col;
        if (direction.equals("U")) row--;
        if (direction.equals("D")) row++;
        if (direction.equals("L")) col--;
        if (direction.equals("R")) col++;
        if (row < 0 || col < 0 || row >= height || col >= width) return -1;
        if (next < food.length && food[next][0] == row && food[next][1] == col) next++;
        else snake.removeLast();
        Spot head = new Spot(row, col);
        if (snake.contains(head)) return -1;
        snake.addFirst(head);
        return next;
    }
}
