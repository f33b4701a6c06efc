public class Solution {
    public int Jump(int[] nums) {
        int jumps = 0, edge = 0, far = 0;
        for (int i = 0; i < nums.Length - 1; i++) {
            far = Math.Max(far, i + nums[i]);
            if (far >= nums.Length - 1) return jumps + (i == edge ? 1 : 0);
            if (i == edge) {
                jumps++;
                edge = far;
            }
        }
        return jumps;
    }
}
