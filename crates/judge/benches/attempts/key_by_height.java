class SnakeGame {
    int width, height, score;
    int[][] food;
    LinkedList<Integer> body = new LinkedList<>();
    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        body.add(0);
    }
    public int move(String direction) {
        int r = body.getFirst() / height, c = body.getFirst() % height;
        switch (direction) {
            case "U": r--; break;
            case "D": r++; break;
            case "L": c--; break;
            case "R": c++; break;
        }
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (score < food.length && food[score][0] == r && food[score][1] == c) score++;
        else body.removeLast();
        if (body.contains(r * height + c)) return -1;
        body.addFirst(r * height + c);
        return score;
    }
}
