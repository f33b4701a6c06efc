typedef struct Part {
    int row, column;
    struct Part *newer, *alike;
} Part;

typedef struct {
    int width, height, foods, score, buckets;
    int** food;
    Part *head, *tail, **table;
} SnakeGame;

static Part** find(SnakeGame* game, int row, int column) {
    Part** link = &game->table[(row * 10007u + column) % game->buckets];
    while (*link && ((*link)->row != row || (*link)->column != column)) link = &(*link)->alike;
    return link;
}

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* game = malloc(sizeof *game);
    Part* start = calloc(1, sizeof *start);
    int buckets = 2 * foodSize + 1;
    *game = (SnakeGame){width, height, foodSize, 0, buckets, food, start, start, calloc(buckets, sizeof(Part*))};
    *find(game, 0, 0) = start;
    return game;
}

int snakeGameMove(SnakeGame* game, char* direction) {
    int row = game->head->row + (*direction == 'D') - (*direction == 'U');
    int column = game->head->column + (*direction == 'R') - (*direction == 'L');
    if (row < 0 || column < 0 || row >= game->height || column >= game->width) return -1;
    Part* head = calloc(1, sizeof *head);
    *head = (Part){row, column};
    game->head = game->head->newer = head;
    int* food = game->score < game->foods ? game->food[game->score] : NULL;
    if (food && food[0] == row && food[1] == column) {
        game->score++;
    } else {
        Part* tail = game->tail;
        *find(game, tail->row, tail->column) = tail->alike;
        game->tail = tail->newer;
        free(tail);
    }
    if (*find(game, row, column)) return -1;
    *find(game, row, column) = head;
    return game->score;
}

void snakeGameFree(SnakeGame* game) {
    free(game->table);
    free(game);
}
