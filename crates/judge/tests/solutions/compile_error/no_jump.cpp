int leap(vector<int>& nums) {
    return 0
}
