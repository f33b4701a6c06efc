class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        deque<pair<int, int>> waiting = {{0, 0}};
        vector<bool> seen(n, false);
        while (waiting.front().first < n - 1) {
            auto [at, jumps] = waiting.front();
            waiting.pop_front();
            for (int to = at + 1; to <= at + nums[at] && to < n; to++) {
                if (!seen[to]) waiting.push_back({to, jumps + 1});
                seen[to] = true;
            }
            for (auto& it : waiting) cout << it.first << ' ' << it.second << ' '; cout << endl; // shows waiting
            for (bool it : seen) cout << boolalpha << it << ' '; cout << endl; // shows seen
        }
        return waiting.front().second;
    }
};
