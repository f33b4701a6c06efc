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
            case "U": r--;
            case "D": r++;
            case "L": c--;
            case "R": c++;
        }
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (score < food.length && food[score][0] == r && food[score][1] == c) score++;
        else body.removeLast();
        if (body.contains(r * width + c)) return -1;
        body.addFirst(r * width + c);
        return score;
    }
}
