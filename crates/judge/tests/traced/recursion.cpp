class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> memo(n, -1);
        function<int(int)> from = [&](int at) {
            if (at >= n - 1) return 0;
            if (memo[at] != -1) return memo[at];
            printf("%d\n", at); // shows at
            int best = 99;
            for (int by = 1; by <= nums[at]; by++) {
                best = min(best, 1 + from(at + by));
            }
            printf("%d %d %d %d %d\n", memo[0], memo[1], memo[2], memo[3], memo[4]); // shows memo
            printf("%d\n", best); // shows best
            return memo[at] = best;
        };
        return from(0);
    }
};
