var jump = function (nums) {
  let jumps = 0, far = 0;
  for (let i = 0; i < nums.length - 1; i++) {
    if (nums[i] > far) { far = nums[i]; jumps++; }
  }
  return jumps;
};
