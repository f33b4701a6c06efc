class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n, 99);
        dp[0] = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 1; j <= nums[i] && i + j < n; j++) {
                dp[i + j] = min(dp[i + j], dp[i] + 1);
            }
            printf("%d\n", i); // shows i
            printf("%d %d %d %d %d\n", dp[0], dp[1], dp[2], dp[3], dp[4]); // shows dp
        }
        return dp[n - 1];
    }
};
