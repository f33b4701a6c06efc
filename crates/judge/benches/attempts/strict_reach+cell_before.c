int jump(int* nums, int n) {
    static int dp[10001];
    dp[0] = 0;
    for (int i = 1; i < n; i++) {
        dp[i] = 100000;
        for (int j = 0; j < i; j++)
            if (j + nums[j] > i && dp[j] + 1 < dp[i]) dp[i] = dp[j] + 1;
    }
    return n > 1 ? dp[n - 2] : 0;
}
