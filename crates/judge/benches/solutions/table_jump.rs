impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let mut best = vec![0; nums.len()];
        for i in (0..nums.len() - 1).rev() {
            let ahead = best[i + 1..].iter().take(nums[i] as usize);
            best[i] = 1 + ahead.min().unwrap_or(&1_000_000);
        }
        best[0]
    }
}
