class Solution {
public:
    int jump(vector<int>& nums) {
        vector<int> distance(nums.size(), -1);
        stack<int> open;
        open.push(0);
        distance[0] = 0;
        while (!open.empty()) {
            int at = open.top();
            open.pop();
            for (int to = at + 1; to <= at + nums[at] && to < (int)nums.size(); to++) {
                if (distance[to] >= 0) continue;
                distance[to] = distance[at] + 1;
                open.push(to);
            }
        }
        return distance.back();
    }
};
