package leetcode

import (
	"fmt"
	"math"
)

func min(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func jump(nums []int) int {
	best := make([]int, len(nums))
	for i := len(nums) - 2; i >= 0; i-- {
		best[i] = math.MaxInt32
		for to := i + 1; to <= min(i+nums[i], len(nums)-1); to++ {
			best[i] = min(best[i], best[to]+1)
		}
	}
	return best[0]
}

func main() {
	fmt.Println(jump([]int{2, 3, 1, 1, 4}))
}
