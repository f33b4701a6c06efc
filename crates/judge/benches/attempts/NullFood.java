class SnakeGame {
    Queue<int[]> food;
    List<String> body = new ArrayList<>(List.of("0,0"));
    int width, height, r, c;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = new LinkedList<>(Arrays.asList(food));
    }

    public int move(String direction) {
        if ("U".equals(direction)) r--;
        else if ("D".equals(direction)) r++;
        else if ("L".equals(direction)) c--;
        else c++;
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        int[] next = food.poll();
        if (next == null || next[0] != r || next[1] != c) body.remove(0);
        if (body.contains(r + "," + c)) return -1;
        body.add(r + "," + c);
        return body.size() - 1;
    }
}
