from collections import deque


def jump(nums: list[int]) -> int:
    last = len(nums) - 1
    jumps, queue = {0: 0}, deque([0])
    while queue and last not in jumps:
        i = queue.popleft()
        reach = min(i + nums[i], last)
        for to in range(i + 1, reach + 1):
            if to not in jumps:
                jumps[to] = jumps[i] + 1
                queue.append(to)
    return jumps.get(last, -1)
