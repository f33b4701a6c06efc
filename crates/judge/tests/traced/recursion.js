function jump(nums) {
  const memo = new Map();
  const from = (at) => {
    if (at >= nums.length - 1) return 0;
    if (memo.has(at)) return memo.get(at);
    console.log(at); // shows at
    let best = 99;
    for (let by = 1; by <= nums[at]; by++) {
      best = Math.min(best, 1 + from(at + by));
    }
    memo.set(at, best);
    console.log([...memo].join()); // shows memo
    return best;
  };
  return from(0);
}
