var jump = function (nums) {
  const hops = [0];
  for (let i = 0; i < nums.length; i++) {
    for (let j = i; j <= i + nums[i] && j < nums.length; j++) {
      if (!hops[j]) hops[j] = hops[i] + 1;
    }
  }
  return hops[nums.length - 1];
};
