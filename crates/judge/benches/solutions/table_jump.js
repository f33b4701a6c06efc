var jump = function (nums) {
  const best = nums.map((_, i) => (i ? Infinity : 0));
  for (let i = 0; i < nums.length; i++)
    for (let to = i + 1; to <= i + nums[i] && to < nums.length; to++) best[to] = Math.min(best[to], best[i] + 1);
  return best.at(-1);
};
