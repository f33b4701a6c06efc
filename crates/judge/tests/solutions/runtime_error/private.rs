mod answers {
    struct Solution;
    impl Solution {
        fn jump(nums: &[i32]) -> i32 { nums[nums.len()] }
    }
}
