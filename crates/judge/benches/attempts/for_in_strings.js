var jump = function (nums) {
  let jumps = 0, end = 0, far = 0;
  for (const i in nums.slice(1)) {
    far = Math.max(far, i + nums[i]);
    if (i == end) { jumps++; end = far; }
  }
  return jumps;
};
