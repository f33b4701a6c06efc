class SnakeGame {
    enum Way { U, D, L, R }

    Deque<Pair<Integer, Integer>> body = new LinkedList<>(List.of(new Pair<>(0, 0)));
    int[][] food;

    public SnakeGame(int width, int height, int[][] food) {
        this.food = food;
    }

    public int move(String letter) {
        int row = body.peekFirst().getKey(), column = body.peekFirst().getValue();
        switch (Way.valueOf(letter)) {
            case U: row--; break;
            case D: row++; break;
            case L: column--; break;
            case R: column++; break;
        }
        if (!Arrays.equals(food[body.size() - 1], new int[] {row, column})) body.pollLast();
        body.addFirst(new Pair<>(row, column));
        System.out.println(body); // shows this.body
        return body.size() - 1;
    }
}
