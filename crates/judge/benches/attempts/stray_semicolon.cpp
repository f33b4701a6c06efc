class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> f(n, n);
        f[0] = 0;
        for (int i = 1; i < n; i++)
            for (int j = 0; j < i; j++) {
                if (nums[j] >= i - j);
                    f[i] = min(f[i], f[j] + 1);
            }
        return f[n - 1];
    }
};
