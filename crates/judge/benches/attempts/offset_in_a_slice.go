func jump(nums []int) int {
	count, low, high := 0, 0, 0
	for high < len(nums)-1 {
		next := high + 1
		for i, length := range nums[low : high+1] {
			if i+length > next {
				next = i + length
			}
		}
		low, high = high+1, next
		count++
	}
	return count
}
