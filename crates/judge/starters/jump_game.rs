// Jump Game II. nums[i] is the longest jump forward from index i.
// Return the fewest jumps from the first index to the last. There is always a way.

struct Solution;

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        0
    }
}
