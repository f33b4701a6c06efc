// Jump Game II. nums[i] is the longest jump forward from index i.
// Return the fewest jumps from the first index to the last. There is always a way.

int jump(int* nums, int numsSize) {
    return 0;
}
