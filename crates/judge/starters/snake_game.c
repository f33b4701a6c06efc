// Snake. It starts at row 0, column 0, with length 1. Food is a list of [row, column],
// and shows one at a time. Eating adds 1 to the score and the length.
// A move is "U", "D", "L" or "R". It returns the score, or -1 if the head leaves the
// board or hits the body. The cell that the tail is leaving is free.

#include <stdlib.h>

typedef struct {
    int score;
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    return calloc(1, sizeof(SnakeGame));
}

int snakeGameMove(SnakeGame* game, char* direction) {
    return 0;
}

void snakeGameFree(SnakeGame* game) {
    free(game);
}
