int jump(int* nums, int size) {
    int* dp = calloc(size, sizeof(int));
    for (int i = size - 2; i >= 0; i--) {
        dp[i] = 99;
        for (int j = i + 1; j <= i + nums[i] && j < size; j++) {
            if (dp[j] + 1 < dp[i]) dp[i] = dp[j] + 1;
        }
        printf("%d %d %d %d %d\n", dp[0], dp[1], dp[2], dp[3], dp[4]); // shows dp
    }
    int jumps = dp[0];
    free(dp);
    return jumps;
}
