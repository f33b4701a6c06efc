int jump(int* nums, int numsSize) {
    int n = sizeof(nums) / sizeof(nums[0]);
    int position = n - 1, steps = 0;
    while (position > 0) {
        int i = 0;
        while (i + nums[i] < position) i++;
        position = i;
        steps++;
    }
    return steps;
}
