int jump(int* nums, int numsSize) {
    int best[numsSize];
    best[0] = 0;
    for (int i = 1; i < numsSize; i++) best[i] = 100000;
    for (int i = 0; i < numsSize; i++) {
        int reach = i + nums[i];
        for (int to = i + 1; to <= reach && to < numsSize; to++) {
            if (best[i] + 1 < best[to]) best[to] = best[i] + 1;
        }
    }
    return best[numsSize - 1];
}
