// Answers the judge's cases with a C solution, whose functions the judge names in macros.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include("uthash.h")
#include "uthash.h"
#endif

static FILE* judge_cases;
static FILE* judge_results;

static int judge_number(void) {
    int value;
    if (fscanf(judge_cases, "%d", &value) != 1) _Exit(0);
    return value;
}

// Exactly as long as it should be, so that the sanitizer sees a read past its end.
static int* judge_numbers(int count) {
    int* numbers = malloc(count * sizeof(int));
    for (int index = 0; index < count; index++) numbers[index] = judge_number();
    return numbers;
}

// These are defined after the solution, whose own macros must not reach the code above them.
static long judge_jump(int* nums, int count);
static void* judge_create(int width, int height, int** food, int count, int* columns);
static long judge_move(void* game, char* direction);
static void judge_free(void* game);

#ifdef JUDGE_MOVE
static void judge_answer(void) {
    int width = judge_number();
    int height = judge_number();
    int count = judge_number();
    int** food = malloc(count * sizeof(int*));
    int* columns = malloc(count * sizeof(int));
    for (int index = 0; index < count; index++) {
        food[index] = judge_numbers(2);
        columns[index] = 2;
    }
    char* moves = NULL;
    size_t room = 0;
    if (getline(&moves, &room, judge_cases) < 0) _Exit(0);
    // The game may keep its food and its directions, and may free them, so they are not freed here.
    static char directions[128][2];
    void* game = judge_create(width, height, food, count, columns);
    long score = 0;
    for (char* letter = moves + 1; *letter != '\n' && score != -1; letter++) {
        directions[*letter & 127][0] = *letter;
        score = judge_move(game, directions[*letter & 127]);
        fprintf(judge_results, letter == moves + 1 ? "= %ld" : ",%ld", score);
    }
    judge_free(game);
    free(moves);
}
#else
static void judge_answer(void) {
    int count = judge_number();
    int* nums = judge_numbers(count);
    fprintf(judge_results, "= %ld", judge_jump(nums, count));
    free(nums);
}
#endif

int main(void) {
    judge_cases = fopen(getenv("JUDGE_CASES"), "r");
    judge_results = fopen(getenv("JUDGE_RESULTS"), "w");
    setvbuf(stdout, NULL, _IONBF, 0);
    fputs("ready", judge_results);
    for (;;) {
        fputs("\n", judge_results);
        fflush(judge_results);
        judge_answer();
    }
}

#define main main_of_the_solution
#include "judged.c"
#undef int

#ifdef JUDGE_MOVE
static void* judge_create(int width, int height, int** food, int count, int* columns) {
    return JUDGE_CREATE(width, height, food, count, columns);
}

static long judge_move(void* game, char* direction) { return JUDGE_MOVE(game, direction); }

static void judge_free(void* game) {
#ifdef JUDGE_FREE
    JUDGE_FREE(game);
#endif
}
#elif defined(JUDGE_JUMP)
static long judge_jump(int* nums, int count) { return JUDGE_JUMP(nums, count); }
#else
static long judge_jump(int* nums, int count) { return 0; }
#endif
