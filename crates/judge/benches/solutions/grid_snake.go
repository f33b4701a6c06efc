type SnakeGame struct {
	grid [][]bool
	food [][]int
	body [][2]int
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	grid := make([][]bool, height)
	for row := range grid { grid[row] = make([]bool, width) }
	return SnakeGame{grid, food, [][2]int{{0, 0}}}
}

func (g *SnakeGame) Move(way string) int {
	head := g.body[len(g.body)-1]
	g.grid[head[0]][head[1]] = true
	switch way { case "U": head[0]--; case "D": head[0]++; case "L": head[1]--; default: head[1]++ }
	if len(g.food) > 0 && [2]int(g.food[0]) == head { g.food = g.food[1:] } else { g.grid[g.body[0][0]][g.body[0][1]] = false; g.body = g.body[1:] }
	if head[0] < 0 || head[1] < 0 || head[0] >= len(g.grid) || head[1] >= len(g.grid[0]) || g.grid[head[0]][head[1]] { return -1 }
	g.body = append(g.body, head)
	return len(g.body) - 1
}
