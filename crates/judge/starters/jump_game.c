int jump(int* nums, int numsSize) {
    return 0;
}
