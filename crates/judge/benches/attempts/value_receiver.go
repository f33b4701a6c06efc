type SnakeGame struct {
	width, height int
	food          [][]int
	body          [][2]int
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	return SnakeGame{width, height, food, [][2]int{{0, 0}}}
}

func (game SnakeGame) Move(direction string) int {
	step := map[string][2]int{"U": {-1, 0}, "D": {1, 0}, "L": {0, -1}, "R": {0, 1}}[direction]
	last := game.body[len(game.body)-1]
	head := [2]int{last[0] + step[0], last[1] + step[1]}
	if head[0] < 0 || head[1] < 0 || head[0] >= game.height || head[1] >= game.width {
		return -1
	}
	if len(game.food) > 0 && game.food[0][0] == head[0] && game.food[0][1] == head[1] {
		game.food = game.food[1:]
	} else {
		game.body = game.body[1:]
	}
	for _, cell := range game.body {
		if cell == head {
			return -1
		}
	}
	game.body = append(game.body, head)
	return len(game.body) - 1
}
