/**
 * @param {number[]} nums
 * @returns {number}
 */
function jump(nums) {
  return 0;
}
