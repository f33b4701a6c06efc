int jump(int* nums, int numsSize) {
    int jumps = 0, end = 0, far = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        far = fmax(far, i + nums[i]);
        if (i == end) {
            jumps++;
            end = far;
        }
    }
    return jumps;
}

int main() {
    printf("%d\n", jump((int[]){2, 3, 1, 1, 4}, 5));
}
