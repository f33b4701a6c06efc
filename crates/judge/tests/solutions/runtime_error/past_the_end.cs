public class Solution {
    public int Jump(int[] nums) {
        return nums[nums.Length];
    }
}
