class Solution:
    jumps = 0
    def jump(self, nums):
        end = far = 0
        for i in range(len(nums) - 1):
            far = max(far, i + nums[i])
            if i == end:
                Solution.jumps += 1
                end = far
        return self.jumps
