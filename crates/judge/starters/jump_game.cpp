#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        return 0;
    }
};
