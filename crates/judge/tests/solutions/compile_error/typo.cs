public class Solution {
    public int Jump(int[] nums) => numbs[0];
}
