class Solution:
    def jump(self, nums):
        n = len(nums)
        cost = [0] * n
        for i in reversed(range(n - 1)):
            ahead = cost[i + 1 : i + nums[i]]
            cost[i] = 1 + min(ahead) if ahead else 1
        return cost[0]
