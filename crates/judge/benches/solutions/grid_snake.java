class SnakeGame {
    int row, column, score;
    int[][] food;
    boolean[][] grid;
    Deque<int[]> body = new ArrayDeque<>();

    public SnakeGame(int width, int height, int[][] food) { grid = new boolean[height][width]; this.food = food; }

    public int move(String way) {
        grid[row][column] = true;
        body.add(new int[] {row, column});
        switch (way) { case "U": row--; break; case "D": row++; break; case "L": column--; break; default: column++; }
        if (row < 0 || column < 0 || row >= grid.length || column >= grid[0].length) return -1;
        if (score < food.length && food[score][0] == row && food[score][1] == column) score++;
        else grid[body.peek()[0]][body.poll()[1]] = false;
        return grid[row][column] ? -1 : score;
    }
}
