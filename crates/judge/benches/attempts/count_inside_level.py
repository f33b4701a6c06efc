from collections import deque


class Solution:
    def jump(self, nums):
        queue = deque([0])
        furthest = level = 0
        while queue:
            index = queue.popleft()
            if index == len(nums) - 1:
                return level
            while furthest < min(index + nums[index], len(nums) - 1):
                furthest += 1
                queue.append(furthest)
            level += 1
