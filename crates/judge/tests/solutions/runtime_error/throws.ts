interface Unused {
  length: number;
}

function jump(nums: number[]): number {
  throw new RangeError("no way across");
}
