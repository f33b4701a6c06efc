class Solution:
    def jump(self, nums):
        return (len(nums) - 1) / 2
