def jump(nums: list[int]) -> int:
    last, never = len(nums) - 1, len(nums)
    memo = {last: 0}

    def solve(i: int) -> int:
        if i not in memo:
            best = never
            reach = min(i + nums[i], last)
            for to in range(i + 1, reach + 1):
                best = min(best, 1 + solve(to))
            memo[i] = best
        return memo[i]

    return -1 if solve(0) == never else memo[0]
