class Solution:
    def jump(self, nums):
        cost = [0] + [len(nums)] * (len(nums) - 1)
        for i, length in enumerate(nums):
            for c in cost[i + 1 : i + length + 1]:
                c = min(c, cost[i] + 1)
        return cost[-1]
