class Solution:
    def jump(self, nums):
        i = jumps = 0
        while i < len(nums) - 1:
            jumps += 1
            if i + nums[i] >= len(nums) - 1:
                break
            i = nums.index(max(nums[i + 1:i + nums[i] + 1]))
        return jumps
