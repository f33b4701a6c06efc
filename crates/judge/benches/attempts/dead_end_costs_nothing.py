from functools import lru_cache


class Solution:
    def jump(self, nums):
        @lru_cache(None)
        def go(i):
            if i >= len(nums) - 1 or nums[i] == 0:
                return 0
            return 1 + min(go(j) for j in range(i + 1, min(len(nums), i + nums[i] + 1)))

        return go(0)
