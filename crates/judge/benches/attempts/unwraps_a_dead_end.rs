impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let mut rest = vec![0; n];
        for i in (0..n - 1).rev() {
            let end = (i + nums[i] as usize).min(n - 1);
            rest[i] = 1 + *rest[i + 1..=end].iter().min().unwrap();
        }
        rest[0]
    }
}
