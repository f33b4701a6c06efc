class SnakeGame {
    Set<String> board = new HashSet<>(Set.of("0 0"));
    Deque<int[]> body = new LinkedList<>();
    int width, height, score;
    int[][] food;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        body.add(new int[2]);
    }

    public int move(String direction) {
        int[] old = body.peekFirst();
        char d = direction.charAt(0);
        int r = old[0] + (d == 'D' ? 1 : d == 'U' ? -1 : 0), c = old[1] + (d == 'R' ? 1 : d == 'L' ? -1 : 0);
        if (r < 0 || c < 0 || r >= height || c >= width) return -1;
        if (score < food.length && Arrays.equals(food[score], new int[] {r, c})) {
            score++;
        } else {
            body.pollLast();
            board.remove(old[0] + " " + old[1]);
        }
        if (!board.add(r + " " + c)) return -1;
        body.addFirst(new int[] {r, c});
        return score;
    }
}
