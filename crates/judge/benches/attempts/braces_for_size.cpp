class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> steps{n, 100000};
        steps[0] = 0;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j <= min(n - 1, i + nums[i]); j++) {
                steps[j] = min(steps[j], steps[i] + 1);
            }
        }
        return steps[n - 1];
    }
};
