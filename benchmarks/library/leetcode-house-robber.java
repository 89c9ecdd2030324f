class Solution {
    public int rob(int[] nums) {
        int[] best = new int[nums.length + 2];
        for (int i = 0; i < nums.length; i++) best[i + 2] = Math.max(best[i + 1], best[i] + nums[i]);
        return best[nums.length + 1];
    }
}
