type SnakeGame struct {
	width, height, score int
	food                 [][]int
	body                 *list.List
	cells                map[[2]int]bool
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	body := list.New()
	body.PushFront([2]int{0, 0})
	return SnakeGame{width, height, 0, food, body, map[[2]int]bool{{0, 0}: true}}
}

func (game *SnakeGame) Move(direction string) int {
	head := game.body.Front().Value.([2]int)
	step := map[string][2]int{"U": {-1, 0}, "D": {1, 0}, "L": {0, -1}, "R": {0, 1}}[direction]
	head = [2]int{head[0] + step[0], head[1] + step[1]}
	if head[0] < 0 || head[1] < 0 || head[0] >= game.height || head[1] >= game.width {
		return -1
	}
	if game.score < len(game.food) && slices.Equal(game.food[game.score], head[:]) {
		game.score++
	} else {
		delete(game.cells, game.body.Remove(game.body.Back()).([2]int))
	}
	if game.cells[head] {
		return -1
	}
	game.body.PushFront(head)
	game.cells[head] = true
	return game.score
}
