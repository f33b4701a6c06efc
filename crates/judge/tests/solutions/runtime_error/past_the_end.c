int jump(int* nums, int numsSize) {
    return nums[numsSize];
}
