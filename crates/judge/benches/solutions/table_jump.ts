function jump(nums: number[]): number {
  let jumps = 0;
  for (let at = nums.length - 1; at > 0; jumps++) at = nums.findIndex((length, i) => i + length >= at);
  return jumps;
}
