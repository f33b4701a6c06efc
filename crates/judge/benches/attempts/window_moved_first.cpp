class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0, end = 0, far = 0;
        for (int i = 0; i + 1 < nums.size(); i++) {
            if (i == end) { jumps++; end = far; }
            far = max(far, i + nums[i]);
        }
        return jumps;
    }
};
