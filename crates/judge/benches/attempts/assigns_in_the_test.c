int jump(int* nums, int numsSize) {
    int count = 0, limit = 0, reach = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        if (i + nums[i] > reach) reach = i + nums[i];
        if (limit = i) {
            count++;
            limit = reach;
        }
    }
    return count;
}
