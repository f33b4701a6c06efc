function jump(nums: number[]): number {
  let [jumps, end, far] = [0, 0, 0];
  for (let i = 0; i < nums.length - 1; i++) {
    far = Math.max(far, i + nums[i]);
    if (i === end) [jumps, end] = [jumps + 1, far];
  }
  return jumps;
}
