class Solution {
public:
    int jump(vector<int>& nums) {
        int distance = nums.size() - 1;
        if (distance == 0) return 0;
        int longest = *max_element(nums.begin(), nums.end());
        return (distance + longest - 1) / longest;
    }
};
