class Solution:
    def jump(self, nums, at=0, memo={}):
        if at >= len(nums) - 1:
            return 0
        if at not in memo:
            options = [self.jump(nums, at + step) for step in range(1, nums[at] + 1)]
            memo[at] = 1 + min(options, default=10**6)
        return memo[at]
