typedef struct {
    int r[52], c[52];
    int length, width, height, foods;
    int** food;
} SnakeGame;

SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize) {
    SnakeGame* g = calloc(1, sizeof(SnakeGame));
    g->length = 1, g->width = width, g->height = height, g->food = food, g->foods = foodSize;
    return g;
}

int snakeGameMove(SnakeGame* g, char* d) {
    if (g->r[0] < 0 || g->c[0] < 0 || g->r[0] >= g->height || g->c[0] >= g->width) return -1;
    for (int i = g->length; i > 0; i--) {
        g->r[i] = g->r[i - 1];
        g->c[i] = g->c[i - 1];
    }
    g->r[0] += (*d == 'D') - (*d == 'U');
    g->c[0] += (*d == 'R') - (*d == 'L');
    int* meal = g->length <= g->foods ? g->food[g->length - 1] : NULL;
    if (meal && meal[0] == g->r[0] && meal[1] == g->c[0]) g->length++;
    for (int i = 1; i < g->length; i++) {
        if (g->r[i] == g->r[0] && g->c[i] == g->c[0]) return -1;
    }
    return g->length - 1;
}

void snakeGameFree(SnakeGame* g) {
    free(g);
}
