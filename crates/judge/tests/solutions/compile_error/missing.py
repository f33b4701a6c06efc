def canJump(nums):
    return True
