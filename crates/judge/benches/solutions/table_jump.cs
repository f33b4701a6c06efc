public class Solution {
    public int Jump(int[] nums) {
        var best = Enumerable.Repeat(1000000, nums.Length).ToArray();
        best[0] = 0;
        for (int i = 0; i < nums.Length; i++)
            for (int to = i + 1; to <= i + nums[i] && to < nums.Length; to++) best[to] = Math.Min(best[to], best[i] + 1);
        return best[^1];
    }
}
