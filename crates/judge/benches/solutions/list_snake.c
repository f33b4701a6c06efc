typedef struct {
    int width, height, foods, score;
    int** food;
    int (*body)[2];
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* game = malloc(sizeof *game);
    *game = (SnakeGame){width, height, foodSize, 0, food, calloc(foodSize + 1, sizeof *game->body)};
    return game;
}

int snakeGameMove(SnakeGame* game, char* direction) {
    int row = game->body[0][0] + (*direction == 'D') - (*direction == 'U');
    int column = game->body[0][1] + (*direction == 'R') - (*direction == 'L');
    if (row < 0 || column < 0 || row >= game->height || column >= game->width) return -1;
    int* food = game->score < game->foods ? game->food[game->score] : NULL;
    if (food && food[0] == row && food[1] == column) game->score++;
    for (int i = game->score; i > 0; i--) {
        memcpy(game->body[i], game->body[i - 1], sizeof *game->body);
        if (game->body[i][0] == row && game->body[i][1] == column) return -1;
    }
    game->body[0][0] = row;
    game->body[0][1] = column;
    return game->score;
}

void snakeGameFree(SnakeGame* game) {
    free(game->body);
    free(game);
}
