public class Jumps {
    static class First { static int jump(int[] nums) { return 0; } }
    static class Second {
        private static int jump(int[] nums) { return nums[nums.length]; }
    }
}
