import heapq


class Solution:
    def jump(self, nums):
        heap = [(0, 0)]
        done = set()
        while heap:
            place, steps = heapq.heappop(heap)
            place = -place
            if place == len(nums) - 1:
                return steps
            if place in done:
                continue
            done.add(place)
            for to in range(place + 1, min(len(nums), place + nums[place] + 1)):
                heapq.heappush(heap, (-to, steps + 1))
