class Solution {
    public int jump(int[] nums) {
        int[] best = new int[nums.length];
        Arrays.fill(best, 1, nums.length, 1_000_000);
        for (int to = 1; to < nums.length; to++)
            for (int i = 0; i < to; i++)
                if (i + nums[i] >= to) best[to] = Math.min(best[to], best[i] + 1);
        return best[nums.length - 1];
    }
}
