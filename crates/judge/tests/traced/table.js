function jump(nums) {
  const dp = nums.map((_, i) => (i ? 99 : 0));
  for (let i = 0; i < nums.length; i++) {
    for (let j = i + 1; j <= i + nums[i] && j < nums.length; j++) {
      dp[j] = Math.min(dp[j], dp[i] + 1);
    }
    const reach = i * 10 + nums[i];
    console.log(reach); // shows reach
    console.log(dp.join()); // shows dp
  }
  return dp[nums.length - 1];
}
