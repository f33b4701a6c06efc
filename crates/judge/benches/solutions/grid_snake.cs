public class SnakeGame(int width, int height, int[][] food) {
    readonly bool[,] grid = new bool[height, width];
    readonly Queue<(int, int)> body = new();
    int row, column, score;

    public int Move(string way) {
        grid[row, column] = true;
        body.Enqueue((row, column));
        switch (way) { case "U": row--; break; case "D": row++; break; case "L": column--; break; default: column++; break; }
        if (row < 0 || column < 0 || row >= height || column >= width) return -1;
        if (score < food.Length && food[score][0] == row && food[score][1] == column) score++;
        else { var (r, c) = body.Dequeue(); grid[r, c] = false; }
        return grid[row, column] ? -1 : score;
    }
}
