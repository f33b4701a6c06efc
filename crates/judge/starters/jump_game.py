class Solution:
    def jump(self, nums: list[int]) -> int:
        return 0
