import java.util.*;

public class Main {
    static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        String[] maze = new String[rows];
        for (int row = 0; row < rows; row++) maze[row] = in.next();
        int[][] steps = new int[rows][columns];
        steps[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] move : MOVES) {
                int row = cell[0] + move[0], column = cell[1] + move[1];
                if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
                if (maze[row].charAt(column) == '0' || steps[row][column] > 0) continue;
                steps[row][column] = steps[cell[0]][cell[1]] + 1;
                queue.add(new int[] {row, column});
            }
        }
        System.out.println(steps[rows - 1][columns - 1]);
    }
}
