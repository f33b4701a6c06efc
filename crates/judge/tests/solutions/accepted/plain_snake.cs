namespace Problems.Design;

public class SnakeGame(int width, int height, int[][] food) {
    private readonly Queue<(int, int)> body = new([(0, 0)]);
    private readonly HashSet<(int, int)> cells = [(0, 0)];
    private int row, column, score;

    public int Move(string direction) {
        row += direction == "D" ? 1 : direction == "U" ? -1 : 0;
        column += direction == "R" ? 1 : direction == "L" ? -1 : 0;
        if (row < 0 || column < 0 || row >= height || column >= width) return -1;
        if (score < food.Length && food[score].SequenceEqual([row, column])) score++;
        else cells.Remove(body.Dequeue());
        body.Enqueue((row, column));
        return cells.Add((row, column)) ? score : -1;
    }

    static void Main() => Console.WriteLine("unused");
}
