class SnakeGame {
    private BitSet filled = new BitSet();
    private ArrayDeque<Integer> order = new ArrayDeque<>();
    private int[][] food;
    private int width, height, row, col, score;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        height = height;
        this.food = food;
        filled.set(0);
        order.add(0);
    }

    public int move(String direction) {
        row += "D".equals(direction) ? 1 : "U".equals(direction) ? -1 : 0;
        col += "R".equals(direction) ? 1 : "L".equals(direction) ? -1 : 0;
        if (row < 0 || col < 0 || row >= height || col >= width) return -1;
        if (score < food.length && Arrays.equals(food[score], new int[] {row, col})) score++;
        else filled.clear(order.poll());
        if (filled.get(row * width + col)) return -1;
        filled.set(row * width + col);
        order.add(row * width + col);
        return score;
    }
}
