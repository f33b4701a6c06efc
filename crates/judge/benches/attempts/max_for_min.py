class Solution:
    def jump(self, nums):
        @cache
        def fewest(i):
            if i >= len(nums) - 1:
                return 0
            return 1 + max((fewest(i + k) for k in range(1, nums[i] + 1)), default=-inf)

        return fewest(0)
