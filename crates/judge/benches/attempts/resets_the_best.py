class Solution:
    def jump(self, nums):
        i = count = 0
        while i < len(nums) - 1:
            count += 1
            if i + nums[i] >= len(nums) - 1:
                return count
            choice = i + 1
            for j in range(i + 1, i + nums[i] + 1):
                best = 0
                if j + nums[j] > best:
                    best, choice = j + nums[j], j
            i = choice
        return count
