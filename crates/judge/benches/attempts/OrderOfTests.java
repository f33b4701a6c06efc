class SnakeGame {
    List<Integer> rows = new ArrayList<>(List.of(0)), cols = new ArrayList<>(List.of(0));
    int width, height;
    int[][] food;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    public int move(String direction) {
        int n = rows.size();
        int r = rows.get(n - 1) + "U D".indexOf(direction.matches("[UD]") ? direction : " ") - 1;
        int c = cols.get(n - 1) + "L R".indexOf(direction.matches("[LR]") ? direction : " ") - 1;
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (n > food.length || food[n - 1][0] != r || food[n - 1][1] != c) {
            rows.remove(0);
            cols.remove(0);
        }
        if (rows.contains(r) && cols.contains(c)) return -1;
        rows.add(r);
        cols.add(c);
        return rows.size() - 1;
    }
}
