var jump = function (nums) {
  let jumps = 1, end = nums[0], far = nums[0];
  for (let i = 1; i < nums.length - 1; i++) {
    far = Math.max(far, i + nums[i]);
    if (i === end) { jumps++; end = far; }
  }
  return jumps;
};
