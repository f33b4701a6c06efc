class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> togo(n, 0);
        for (int i = n - 2; i >= 0; i--) {
            int last = min(n - 1, i + nums[i]);
            togo[i] = nums[i] ? 1 + *min_element(togo.begin() + i + 1, togo.begin() + last) : n;
        }
        return togo[0];
    }
};
