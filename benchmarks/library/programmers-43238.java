class Solution {
    public long solution(int n, int[] times) {
        long low = 1, high = (long) n * times[0];
        while (low < high) {
            long minutes = (low + high) / 2, served = 0;
            for (int i = 0; i < times.length && served < n; i++) served += minutes / times[i];
            if (served >= n) high = minutes;
            else low = minutes + 1;
        }
        return low;
    }
}
