class Solution {
    public int jump(int[] nums) {
        int goal = nums.length - 1;
        int hops = 0;
        while (goal > 0) {
            int from = goal;
            for (int i = 0; i < goal; i++) {
                if (i + nums[i] >= goal) from = i;
            }
            goal = from;
            hops++;
        }
        return hops;
    }
}
