class Solution {
    public int jump(int[] nums) {
        Queue<Map.Entry<Integer, Integer>> waiting = new ArrayDeque<>(List.of(Map.entry(0, 0)));
        Set<Integer> seen = new TreeSet<>();
        while (waiting.peek().getKey() < nums.length - 1) {
            Map.Entry<Integer, Integer> next = waiting.poll();
            int at = next.getKey();
            for (int to = at + 1; to <= at + nums[at] && to < nums.length; to++) {
                if (seen.add(to)) waiting.add(Map.entry(to, next.getValue() + 1));
            }
            System.out.println(waiting); // shows waiting
            System.out.println(seen); // shows seen
        }
        return waiting.peek().getValue();
    }
}
