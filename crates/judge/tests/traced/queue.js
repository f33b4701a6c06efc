var jump = function (nums) {
  const waiting = [{ at: 0, jumps: 0 }];
  const seen = new Set();
  while (waiting[0].at < nums.length - 1) {
    const { at, jumps } = waiting.shift();
    for (let to = at + 1; to <= at + nums[at] && to < nums.length; to++) {
      if (!seen.has(to)) waiting.push({ at: to, jumps: jumps + 1 });
      seen.add(to);
    }
    console.log(JSON.stringify(waiting)); // shows waiting
    console.log([...seen].join()); // shows seen
  }
  return waiting[0].jumps;
};
