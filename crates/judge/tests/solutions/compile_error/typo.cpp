class Solution {
public:
    int jump(vector<int>& nums) { return nmus.size(); }
};
