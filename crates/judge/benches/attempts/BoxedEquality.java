class SnakeGame {
    LinkedList<Integer> body = new LinkedList<>(List.of(0));
    int width, height, score;
    int[][] food;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    public int move(String direction) {
        int r = body.getFirst() / width, c = body.getFirst() % width;
        r += direction.equals("D") ? 1 : direction.equals("U") ? -1 : 0;
        c += direction.equals("R") ? 1 : direction.equals("L") ? -1 : 0;
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        Integer head = r * width + c;
        if (score < food.length && food[score][0] == r && food[score][1] == c) score++;
        else body.removeLast();
        for (Integer part : body) {
            if (part == head) return -1;
        }
        body.addFirst(head);
        return score;
    }
}
