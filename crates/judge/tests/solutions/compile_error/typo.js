const jump = (nums) => {
  return nums.length - ;
};
