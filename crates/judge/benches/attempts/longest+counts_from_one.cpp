class Solution {
public:
    int jump(vector<int>& nums) {
        int at = 0, jumps = 1;
        while (at < nums.size() - 1) {
            at += nums[at];
            jumps++;
        }
        return jumps;
    }
};
