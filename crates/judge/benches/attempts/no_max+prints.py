class Solution:
    def jump(self, nums):
        jumps = end = 0
        for i in range(len(nums) - 1):
            far = i + nums[i]
            if i == end:
                jumps += 1
                end = far
        print(jumps)
