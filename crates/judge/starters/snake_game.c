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
