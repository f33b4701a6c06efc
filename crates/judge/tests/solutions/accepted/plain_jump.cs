public class Solution {
    public int Jump(int[] nums) {
        int jumps = 0, end = 0, far = 0;
        for (int i = 0; i < nums.Length - 1; i++) {
            far = Math.Max(far, i + nums[i]);
            if (i == end) (jumps, end) = (jumps + 1, far);
        }
        return jumps;
    }
}
