class Solution:
    def jump(self, nums):
        if len(nums) == 1:
            return 0
        fuel = spare = nums[0]
        refills = 1
        for value in nums[1:-1]:
            fuel -= 1
            spare = max(spare, value)
            if fuel == 0:
                refills += 1
                fuel = spare
        return refills
