class Solution:
    def jump(self, nums):
        table = [0] + [10**5] * (len(nums) - 1)
        for i in range(len(nums) - 1):
            to = min(i + nums[i], len(nums) - 1)
            table[to] = min(table[to], table[i] + 1)
        return table[-1]
