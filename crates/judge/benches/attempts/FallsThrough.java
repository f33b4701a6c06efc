class SnakeGame {
    Deque<String> body = new ArrayDeque<>();
    Deque<String> food = new ArrayDeque<>();
    int x, y, width, height;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        for (int[] cell : food) this.food.add(cell[0] + ":" + cell[1]);
        body.add("0:0");
    }

    public int move(String direction) {
        switch (direction) {
            case "R": x++; break;
            case "D": y++; break;
            case "L": x--;
            case "U": y--; break;
        }
        if (x < 0 || y < 0 || x >= width || y >= height) return -1;
        String head = y + ":" + x;
        if (head.equals(food.peek())) food.poll();
        else body.poll();
        if (body.contains(head)) return -1;
        body.add(head);
        return body.size() - 1;
    }
}
