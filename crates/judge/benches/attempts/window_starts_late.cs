public class Solution {
    public int Jump(int[] nums) {
        int jumps = 0, end = nums[0], far = nums[0];
        for (int i = 1; i < nums.Length - 1; i++) {
            far = Math.Max(far, i + nums[i]);
            if (i == end) {
                jumps++;
                end = far;
            }
        }
        return jumps;
    }
}
