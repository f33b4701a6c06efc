class Solution {
    Map<Integer, Integer> memo;

    public int jump(int[] nums) {
        memo = new HashMap<>();
        return from(nums, 0);
    }

    int from(int[] nums, int at) {
        if (at >= nums.length - 1) return 0;
        if (memo.containsKey(at)) return memo.get(at);
        System.out.println(at); // shows at
        int best = 99;
        for (int by = 1; by <= nums[at]; by++) {
            best = Math.min(best, 1 + from(nums, at + by));
        }
        memo.put(at, best);
        System.out.println(memo); // shows this.memo
        return best;
    }
}
