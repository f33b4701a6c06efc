#define MAX(a, b) a > b ? a : b

int jump(int* nums, int numsSize) {
    int jumps = 0, end = 0, far = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        far = i + MAX(nums[i], far - i);
        if (i == end) {
            jumps++;
            end = far;
        }
    }
    return jumps;
}
