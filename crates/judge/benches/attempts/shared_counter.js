var jump = function (nums) {
  const memo = {};
  function hops(at) {
    if (at >= nums.length - 1) return 0;
    if (at in memo) return memo[at];
    least = Infinity;
    for (let by = 1; by <= nums[at]; by++) {
      const rest = hops(at + by);
      least = Math.min(least, rest + 1);
    }
    return (memo[at] = least);
  }
  return hops(0);
};
