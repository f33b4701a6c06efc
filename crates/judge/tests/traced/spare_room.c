typedef struct {
    int keys[52];
    int length, width, height, foods;
    int** food;
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* g = calloc(1, sizeof(SnakeGame));
    g->length = 1, g->width = width, g->height = height, g->food = food, g->foods = foodSize;
    return g;
}

int snakeGameMove(SnakeGame* g, char* d) {
    int r = g->keys[0] / g->width + (*d == 'D') - (*d == 'U');
    int c = g->keys[0] % g->width + (*d == 'R') - (*d == 'L');
    if (r < 0 || c < 0 || r >= g->height || c >= g->width) return -1;
    for (int i = g->length - 1; i > 0; i--) g->keys[i] = g->keys[i - 1];
    if (g->length <= g->foods && g->food[g->length - 1][0] == r && g->food[g->length - 1][1] == c) g->length++;
    g->keys[0] = r * g->width + c;
    for (int i = 1; i < g->length; i++) {
        if (g->keys[i] == g->keys[0]) return -1;
    }
    return g->length - 1;
}

void snakeGameFree(SnakeGame* g) {
    free(g);
}
