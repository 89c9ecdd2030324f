import java.io.*;
import java.util.*;

/** Compiling this makes javac load the classes that a usual solution needs, for an archive of them. */
class Typical {
    static class Step implements Comparable<Step> {
        int place, cost;

        @Override
        public int compareTo(Step other) {
            return Integer.compare(cost, other.cost);
        }
    }

    public static void main(String[] arguments) throws IOException {
        StringTokenizer words = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        Map<String, List<Integer>> lists = new HashMap<>();
        Queue<int[]> queue = new PriorityQueue<>((first, second) -> first[0] - second[0]);
        while (words.hasMoreTokens()) {
            switch (words.nextToken()) {
                case "add": queue.add(new int[] {new Scanner(System.in).nextInt()}); break;
                default: lists.computeIfAbsent("rest", key -> new ArrayList<>()).add(queue.size());
            }
        }
        try (PrintWriter out = new PrintWriter(System.out)) {
            for (List<Integer> list : lists.values()) out.println("#" + list.stream().mapToInt(Integer::intValue).sum());
        }
    }
}
