// Jump Game II. nums[i] is the longest jump forward from index i.
// Return the fewest jumps from the first index to the last. There is always a way.

package main

func jump(nums []int) int {
	return 0
}
