class Solution:
    def jump(self, nums):
        best = [100000] * len(nums)
        best[-1] = 0
        for i in range(len(nums) - 2, -1, -1):
            if nums[i] > 0:
                best[i] = 1 + min(best[i + 1 : i + nums[i] + 1])
        return best[0]
