class Solution {
    int jumps = 0
    int most;
};
