var jump = function (nums) {
  const seen = _.fill(Array(nums.length), false);
  const queue = new PriorityQueue((a, b) => a.jumps - b.jumps || b.at - a.at);
  const ends = new MaxPriorityQueue();
  const cells = new Deque(_.range(1, nums.length));
  queue.enqueue({ at: 0, jumps: 0 });
  while (!queue.isEmpty()) {
    const { at, jumps } = queue.dequeue();
    if (at === nums.length - 1) return jumps;
    ends.enqueue(at + nums[at]);
    while (!cells.isEmpty() && cells.front() <= ends.front()) {
      const to = cells.popFront();
      if (!seen[to]) queue.enqueue({ at: to, jumps: jumps + 1 });
      seen[to] = true;
    }
  }
};
