public class SnakeGame(int width, int height, int[][] food) {
    readonly List<(int, int)> body = [(0, 0)];
    int row, column, score;

    public int Move(string way) {
        switch (way) { case "U": row--; break; case "D": row++; break; case "L": column--; break; default: column++; break; }
        if (score < food.Length && food[score][0] == row && food[score][1] == column) score++; else body.RemoveAt(0);
        if (row < 0 || column < 0 || row >= height || column >= width || body.Contains((row, column))) return -1;
        body.Add((row, column));
        return score;
    }
}
