func jump(nums []int) int {
	return numbs[0]
}
