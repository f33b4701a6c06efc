int jump(int* nums, int numsSize) {
    int* best = malloc(numsSize * sizeof(int));
    memset(best, 0x3f, numsSize);
    best[0] = 0;
    for (int to = 1; to < numsSize; to++) {
        for (int from = 0; from < to; from++) {
            if (from + nums[from] >= to && best[from] + 1 < best[to]) best[to] = best[from] + 1;
        }
    }
    int answer = best[numsSize - 1];
    free(best);
    return answer;
}
