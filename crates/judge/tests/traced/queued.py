from queue import Queue


def jump(nums):
    waiting, seen = Queue(), {0}
    waiting.put((0, 0))
    while True:
        at, jumps = waiting.get()
        if at == len(nums) - 1:
            return jumps
        for to in [to for to in range(at, min(at + nums[at] + 1, len(nums))) if to not in seen]:
            waiting.put((to, jumps + 1))
            seen.add(to)
        print(list(waiting.queue))  # shows waiting
        print(seen)  # shows seen
