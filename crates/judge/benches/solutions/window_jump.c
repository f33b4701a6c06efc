int jump(int* nums, int numsSize) {
    int jumps = 0;
    int end = 0;
    int far = 0;
    for (int i = 0; end < numsSize - 1; i++) {
        int length = nums[i];
        if (i + length > far) far = i + length;
        if (i == end) {
            jumps += 1;
            end = far;
        }
    }
    return jumps;
}
