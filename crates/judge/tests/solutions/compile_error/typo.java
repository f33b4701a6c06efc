class Solution {
    public int jump(int[] nums) { return nums.size(); }
}
