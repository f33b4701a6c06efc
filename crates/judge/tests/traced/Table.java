class Solution {
    public int jump(int[] nums) {
        int[] dp = new int[nums.length];
        Arrays.fill(dp, 1, dp.length, 99);
        for (int i = 0; i < nums.length; i++) {
            for (int j = i + 1; j <= i + nums[i] && j < nums.length; j++) {
                dp[j] = Math.min(dp[j], dp[i] + 1);
            }
            System.out.println(i); // shows i
            System.out.println(Arrays.toString(dp)); // shows dp
        }
        return dp[nums.length - 1];
    }
}
