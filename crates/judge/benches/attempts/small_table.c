int jump(int* nums, int n) {
    int dp[1000];
    dp[0] = 0;
    for (int i = 1; i < n; i++) {
        dp[i] = 100000;
        for (int j = 0; j < i; j++)
            if (j + nums[j] >= i && dp[j] + 1 < dp[i]) dp[i] = dp[j] + 1;
    }
    return dp[n - 1];
}
