class Solution {
public:
    int jump(vector<int>& nums) {
        vector<int> left(nums.size(), 100000);
        left.back() = 0;
        for (size_t i = nums.size() - 1; i >= 0; i--) {
            for (size_t j = i + 1; j < nums.size() && j <= i + nums[i]; j++) {
                left[i] = min(left[i], left[j] + 1);
            }
        }
        return left[0];
    }
};
