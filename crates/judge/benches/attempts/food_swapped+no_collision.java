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
        int r = body.getFirst() / width, c = body.getFirst() % width;
        switch (direction) {
            case "U": r--; break;
            case "D": r++; break;
            case "L": c--; break;
            case "R": c++; break;
        }
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (score < food.length && food[score][0] == c && food[score][1] == r) score++;
        else body.removeLast();
        body.addFirst(r * width + c);
        return score;
    }
}
