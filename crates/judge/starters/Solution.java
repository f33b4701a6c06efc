class Solution {
    public int jump(int[] nums) {
        return 0;
    }
}
