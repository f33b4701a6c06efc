def jump(nums):
    return jump(nums)
