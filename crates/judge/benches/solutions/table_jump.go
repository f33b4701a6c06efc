func jump(nums []int) int {
	best := make([]int, len(nums))
	for i := len(nums) - 2; i >= 0; i-- {
		best[i] = 1000000
		for to := i + 1; to <= i+nums[i] && to < len(nums); to++ {
			best[i] = min(best[i], best[to]+1)
		}
	}
	return best[0]
}
