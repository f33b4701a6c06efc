func jump(nums []int) int {
	type cell struct{ reach, jumps int }
	cells := make([]cell, len(nums))
	for i, c := range cells {
		c.reach = i + nums[i]
	}
	from := 0
	for i := 1; i < len(cells); i++ {
		for from < i-1 && cells[from].reach < i {
			from++
		}
		cells[i].jumps = cells[from].jumps + 1
	}
	return cells[len(cells)-1].jumps
}
