typedef struct {
    int width;
    int height;
    int foods;
    int score;
    int row;
    int column;
    int** food;
    long* body;
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* game = malloc(sizeof *game);
    *game = (SnakeGame){width, height, foodSize, 0, 0, 0, food, calloc(foodSize + 1, sizeof *game->body)};
    return game;
}

int snakeGameMove(SnakeGame* game, char* direction) {
    game->row += (*direction == 'D') - (*direction == 'U');
    game->column += (*direction == 'R') - (*direction == 'L');
    if (game->row < 0 || game->row >= game->height) return -1;
    if (game->column < 0 || game->column >= game->width) return -1;
    long head = game->row * game->width + game->column;
    if (game->score < game->foods) {
        long food = game->food[game->score][0] * game->width + game->food[game->score][1];
        if (food == head) game->score += 1;
    }
    for (int i = game->score; i > 0; i--) {
        game->body[i] = game->body[i - 1];
        if (game->body[i] == head) return -1;
    }
    game->body[0] = head;
    return game->score;
}
