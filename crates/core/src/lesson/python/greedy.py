def jump(nums: list[int]) -> int:
    last = len(nums) - 1
    jumps = start = end = farthest = 0
    while end < last:
        for i in range(start, end + 1):
            reach = min(i + nums[i], last)
            farthest = max(farthest, reach)
        if farthest == end:
            return -1
        start, end = end + 1, farthest
        jumps += 1
    return jumps
