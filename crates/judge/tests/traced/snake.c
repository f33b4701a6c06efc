typedef struct {
    int width, height, foods, length;
    int** food;
    int cells[4];
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* game = malloc(sizeof(SnakeGame));
    *game = (SnakeGame){width, height, foodSize, 1, food, {0}};
    return game;
}

int snakeGameMove(SnakeGame* game, char* way) {
    int* cells = game->cells;
    int row = cells[0] / game->width + (*way == 'D') - (*way == 'U');
    int column = cells[0] % game->width + (*way == 'R') - (*way == 'L');
    int* food = game->food[game->length - 1];
    if (food[0] == row && food[1] == column) game->length++;
    memmove(cells + 1, cells, (game->length - 1) * sizeof(int));
    cells[0] = row * game->width + column;
    printf("%d %d %d %d\n", cells[0], cells[1], cells[2], cells[3]); // shows game->cells
    return game->length - 1;
}

void snakeGameFree(SnakeGame* game) {
    free(game);
}
