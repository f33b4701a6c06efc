typedef struct {
    int width, height, foods, score, first, last;
    int** food;
    int rows[4], cols[4];
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* game = calloc(1, sizeof *game);
    game->width = width;
    game->height = height;
    game->food = food;
    game->foods = foodSize;
    return game;
}

int snakeGameMove(SnakeGame* game, char* direction) {
    int row = game->rows[game->last % 4] + (*direction == 'D') - (*direction == 'U');
    int col = game->cols[game->last % 4] + (*direction == 'R') - (*direction == 'L');
    if (row < 0 || col < 0 || row >= game->height || col >= game->width) return -1;
    int* next = game->score < game->foods ? game->food[game->score] : NULL;
    if (next && next[0] == row && next[1] == col) game->score++;
    else game->first++;
    for (int i = game->first; i <= game->last; i++) {
        if (game->rows[i % 4] == row && game->cols[i % 4] == col) return -1;
    }
    game->last++;
    game->rows[game->last % 4] = row;
    game->cols[game->last % 4] = col;
    return game->score;
}

void snakeGameFree(SnakeGame* game) { free(game); }
