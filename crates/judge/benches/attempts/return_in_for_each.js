var jump = function (nums) {
  let jumps = 0;
  let edge = 0;
  let best = 0;
  nums.forEach((length, at) => {
    if (edge >= nums.length - 1) return jumps;
    best = Math.max(best, at + length);
    if (at === edge) {
      jumps++;
      edge = best;
    }
  });
};
