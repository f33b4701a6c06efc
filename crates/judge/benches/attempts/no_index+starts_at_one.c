int jump(int* nums, int n) {
    int jumps = 1, end = 0, far = 0;
    for (int i = 0; i < n - 1; i++) {
        if (nums[i] > far) far = nums[i];
        if (i == end) { jumps++; end = far; }
    }
    return jumps;
}
