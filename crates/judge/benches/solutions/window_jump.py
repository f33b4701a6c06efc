class Solution:
    def jump(self, nums):
        first = 0
        last = 0
        jumps = 0
        while last < len(nums) - 1:
            far = 0
            for i in range(first, last + 1):
                far = max(far, i + nums[i])
            first = last + 1
            last = far
            jumps += 1
        return jumps
