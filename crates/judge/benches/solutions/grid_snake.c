typedef struct {
    int width, height, foods, score, row, column, turn;
    int** food;
    int* grid;
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* game = malloc(sizeof *game);
    *game = (SnakeGame){width, height, foodSize, 0, 0, 0, 100000, food, calloc(width * height, sizeof(int))};
    return game;
}

int snakeGameMove(SnakeGame* g, char* way) {
    g->grid[g->row * g->width + g->column] = g->turn++;
    int row = g->row += (*way == 'D') - (*way == 'U'), column = g->column += (*way == 'R') - (*way == 'L');
    if (row < 0 || column < 0 || row >= g->height || column >= g->width) return -1;
    if (g->score < g->foods && g->food[g->score][0] == row && g->food[g->score][1] == column) g->score++;
    return g->turn - g->grid[row * g->width + column] > g->score ? g->score : -1;
}

void snakeGameFree(SnakeGame* game) {
    free(game->grid);
    free(game);
}
