class SnakeGame {
    Deque<List<Integer>> snake = new ArrayDeque<>();
    int width, height, eaten, row, col;
    int[][] food;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        snake.push(List.of(0, 0));
    }

    public int move(String direction) {
        switch (direction) {
            case "U" -> row--;
            case "D" -> row++;
            case "L" -> col--;
            case "R" -> col++;
        }
        if (row < 0 || col < 0 || row >= height || col >= width) return -1;
        if (eaten < food.length && food[eaten][0] == row && food[eaten][1] == col) eaten++;
        else snake.poll();
        if (snake.contains(List.of(row, col))) return -1;
        snake.push(List.of(row, col));
        return eaten;
    }
}
