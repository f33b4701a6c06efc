function jump(nums: number[]): number {
  return nums.length +;
}
