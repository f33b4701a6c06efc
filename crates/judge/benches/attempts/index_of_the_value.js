var jump = function (nums) {
  let jumps = 0, border = 0, reach = 0;
  for (const length of nums.slice(0, -1)) {
    const i = nums.indexOf(length);
    reach = Math.max(reach, i + length);
    if (i === border) {
      jumps++;
      border = reach;
    }
  }
  return jumps;
};
