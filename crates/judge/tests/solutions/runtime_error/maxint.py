class Solution:
    def jump(self, nums):
        return sys.maxint
