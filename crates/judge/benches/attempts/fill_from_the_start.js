var jump = function (nums) {
  const steps = Array(nums.length).fill(0);
  let known = 0;
  nums.forEach((length, i) => {
    if (i + length > known) {
      steps.fill(steps[i] + 1, known, i + length + 1);
      known = i + length;
    }
  });
  return steps.at(-1);
};
