class Solution {
    public int jump(int[] nums) {
        int[] need = new int[nums.length];
        for (int from = nums.length - 2; from >= 0; from--) {
            int best = Integer.MAX_VALUE;
            for (int to = from + 1; to <= from + nums[from] && to < nums.length; to++) {
                best = Math.min(best, need[to]);
            }
            need[from] = best + 1;
        }
        return need[0];
    }
}
