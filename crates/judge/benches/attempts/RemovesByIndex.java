class SnakeGame {
    List<Integer> cells = new ArrayList<>(List.of(0));
    int columns, rows, meals;
    int[][] food;

    public SnakeGame(int width, int height, int[][] food) {
        columns = width;
        rows = height;
        this.food = food;
    }

    public int move(String direction) {
        int head = cells.get(cells.size() - 1);
        int row = head / columns + (direction.equals("D") ? 1 : direction.equals("U") ? -1 : 0);
        int column = head % columns + (direction.equals("R") ? 1 : direction.equals("L") ? -1 : 0);
        if (row < 0 || row == rows || column < 0 || column == columns) return -1;
        if (meals < food.length && food[meals][0] == row && food[meals][1] == column) {
            meals++;
        } else {
            int tail = cells.get(0);
            cells.remove(tail);
        }
        if (cells.contains(row * columns + column)) return -1;
        cells.add(row * columns + column);
        return meals;
    }
}
