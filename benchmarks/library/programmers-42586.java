import java.util.*;

class Solution {
    public int[] solution(int[] progresses, int[] speeds) {
        List<Integer> releases = new ArrayList<>();
        int releaseDay = 0;
        for (int i = 0; i < speeds.length; i++) {
            int days = (100 - progresses[i] + speeds[i] - 1) / speeds[i];
            if (days > releaseDay) {
                releaseDay = days;
                releases.add(0);
            }
            int last = releases.size() - 1;
            releases.set(last, releases.get(last) + 1);
        }
        return releases.stream().mapToInt(Integer::intValue).toArray();
    }
}
