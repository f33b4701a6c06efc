class Solution {
    public int jump(int[] nums) {
        int count = 0, end = 0, far = 0;
        for (int i = 0; i < nums.length - 1; i++) {
            if (nums[i] == 0) continue;
            far = Math.max(far, i + nums[i]);
            if (i == end) {
                count++;
                end = far;
            }
        }
        return count;
    }
}
