// Jump Game II. nums[i] is the longest jump forward from index i.
// Return the fewest jumps from the first index to the last. There is always a way.

#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        return 0;
    }
};
