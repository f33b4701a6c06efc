class Solution:
    def jump(self, nums):
        dp = [10**9] * len(nums)
        dp[0] = 1
        for i in range(len(nums)):
            for j in range(i + 1, min(len(nums), i + nums[i])):
                dp[j] = min(dp[j], dp[i] + 1)
        return dp[-1]
