public class Solution {
    public int Jump(int[] nums) {
        return 0;
    }
}
