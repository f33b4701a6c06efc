class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> best(n, 1e9);
        best[0] = 0;
        for (int i = 0; i < n; i++)
            for (int to = i + 1; to <= min(n - 1, i + nums[i]); to++) best[to] = min(best[to], best[i] + 1);
        return best.back();
    }
};
