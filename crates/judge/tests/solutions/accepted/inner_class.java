package com.example.games;

import com.example.common.Printer;

public class _353 {
    public class Snake {
        Deque<Pair<Integer, Integer>> body = new ArrayDeque<>(List.of(new Pair<>(0, 0)));
        int width, height, score;
        int[][] food;

        Snake(int width, int height, int[][] food) { this.width = width; this.height = height; this.food = food; }

        public int move(String way) {
            int row = body.peek().getKey() + (way.equals("D") ? 1 : way.equals("U") ? -1 : 0);
            int column = body.peek().getValue() + (way.equals("R") ? 1 : way.equals("L") ? -1 : 0);
            if (score < food.length && food[score][0] == row && food[score][1] == column) score++; else body.pollLast();
            if (row < 0 || column < 0 || row >= height || column >= width || body.contains(new Pair<>(row, column))) return -1;
            body.push(new Pair<>(row, column));
            return score;
        }
    }

    public static void main(String[] args) { Printer.print(new _353().new Snake(1, 1, null)); }
}
