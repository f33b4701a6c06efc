def jump(nums: list[int]) -> int:
    last, never = len(nums) - 1, len(nums)
    dp = [0] + [never] * last
    for i in range(last + 1):
        if dp[i] == never:
            return -1
        reach = min(i + nums[i], last)
        for to in range(i + 1, reach + 1):
            dp[to] = min(dp[to], dp[i] + 1)
    return dp[last]
