import assert from "node:assert";
export const jump = (nums, start = 0, end = 0) =>
  end >= nums.length - 1 ? 0 : 1 + jump(nums, end + 1, Math.max(...nums.slice(start, end + 1).map((n, i) => n + i + start)));
assert.equal(jump([0]), 5);
