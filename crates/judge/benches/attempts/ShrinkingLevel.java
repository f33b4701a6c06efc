class Solution {
    public int jump(int[] nums) {
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(0);
        int seenUpTo = 0;
        for (int depth = 0; ; depth++) {
            for (int k = 0; k < queue.size(); k++) {
                int at = queue.poll();
                if (at == nums.length - 1) return depth;
                while (seenUpTo < at + nums[at] && seenUpTo < nums.length - 1) queue.add(++seenUpTo);
            }
        }
    }
}
