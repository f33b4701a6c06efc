// Jump Game II. nums[i] is the longest jump forward from index i.
// Return the fewest jumps from the first index to the last. There is always a way.

public class Solution {
    public int Jump(int[] nums) {
        return 0;
    }
}
