class SnakeGame {
    int width, height, row, column, score;
    int[][] food;
    LinkedList<Integer> body = new LinkedList<>(List.of(0));

    public SnakeGame(int width, int height, int[][] food) { this.width = width; this.height = height; this.food = food; }

    public int move(String way) {
        switch (way) { case "U": row--; break; case "D": row++; break; case "L": column--; break; default: column++; }
        if (score < food.length && food[score][0] == row && food[score][1] == column) score++; else body.removeFirst();
        if (row < 0 || column < 0 || row >= height || column >= width || body.contains(row * width + column)) return -1;
        body.add(row * width + column);
        return score;
    }
}
