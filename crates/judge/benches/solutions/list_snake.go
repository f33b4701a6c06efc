type SnakeGame struct {
	width, height int
	food          [][]int
	body          [][2]int
}

func Constructor(width int, height int, food [][]int) SnakeGame { return SnakeGame{width, height, food, [][2]int{{0, 0}}} }

func (g *SnakeGame) Move(way string) int {
	head := g.body[len(g.body)-1]
	switch way { case "U": head[0]--; case "D": head[0]++; case "L": head[1]--; default: head[1]++ }
	if len(g.food) > 0 && [2]int(g.food[0]) == head { g.food = g.food[1:] } else { g.body = g.body[1:] }
	if head[0] < 0 || head[1] < 0 || head[0] >= g.height || head[1] >= g.width || slices.Contains(g.body, head) { return -1 }
	g.body = append(g.body, head)
	return len(g.body) - 1
}
