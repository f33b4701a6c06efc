int jump(int* nums, int numsSize) {
    return numbs[0];
}
