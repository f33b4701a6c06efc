class Solution {
    int best, depth;

    public int jump(int[] nums) {
        best = Integer.MAX_VALUE;
        depth = 0;
        search(nums, 0, new boolean[nums.length]);
        return best;
    }

    void search(int[] nums, int i, boolean[] seen) {
        if (i == nums.length - 1) {
            best = Math.min(best, depth);
            return;
        }
        if (seen[i]) return;
        seen[i] = true;
        depth++;
        for (int j = Math.min(nums.length - 1, i + nums[i]); j > i; j--) search(nums, j, seen);
    }
}
