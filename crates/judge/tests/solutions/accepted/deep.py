from __future__ import annotations
import unittest
print("= 7")
class Solution(object):
    def jump(self, nums: Undefined):
        return 99
class Solution(object):
    def jump(self, nums):
        print("ready")
        @lru_cache(None)
        def rest(start, end):
            if end >= len(nums) - 1:
                return 0
            return 1 + rest(end + 1, max(i + nums[i] for i in xrange(start, end + 1)))
        return min(rest(0, 0), math.inf)
assert Solution().jump([1, 1]) == 5
print(input())
unittest.main()
