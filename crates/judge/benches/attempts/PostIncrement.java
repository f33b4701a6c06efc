class Solution {
    public int jump(int[] nums) {
        int[] dp = new int[nums.length];
        int filled = 1;
        for (int i = 0; filled < nums.length; i++) {
            while (filled <= i + nums[i] && filled < nums.length) {
                dp[filled++] = dp[i]++;
            }
        }
        return dp[nums.length - 1];
    }
}
