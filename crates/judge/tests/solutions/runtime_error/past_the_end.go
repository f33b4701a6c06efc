package main

func jump(nums []int) int {
	return nums[len(nums)]
}
