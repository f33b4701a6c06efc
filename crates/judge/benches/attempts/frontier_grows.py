class Solution:
    def jump(self, nums):
        frontier, rounds = [0], 0
        while len(nums) - 1 not in frontier:
            for i in frontier:
                for j in range(i + 1, min(i + nums[i] + 1, len(nums))):
                    if j not in frontier:
                        frontier.append(j)
            rounds += 1
        return rounds
