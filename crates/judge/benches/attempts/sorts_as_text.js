var jump = function (nums) {
  let low = 0;
  let high = 0;
  let count = 0;
  while (high < nums.length - 1) {
    const reaches = nums.slice(low, high + 1).map((length, k) => low + k + length);
    low = high + 1;
    high = reaches.sort().pop();
    count++;
  }
  return count;
};
