class Solution:
    def jump(self, nums):
        queue, seen, steps = [0], {0}, 0
        while queue:
            i = queue.pop(0)
            if i == len(nums) - 1:
                return steps
            steps += 1
            for j in range(i + 1, min(len(nums), i + nums[i] + 1)):
                if j not in seen:
                    seen.add(j)
                    queue.append(j)
