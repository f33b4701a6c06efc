int jump(const vector<int>& nums) { return nums[nums.size()]; }
