package main

type SnakeGame struct {
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	return SnakeGame{}
}

func (game *SnakeGame) Move(direction string) int {
	return 0
}
