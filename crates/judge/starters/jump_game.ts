function jump(nums: number[]): number {
  return 0;
}
