import java.util.Scanner;

public class Main {
    static final StringBuilder moves = new StringBuilder();

    static void shift(int height, int from, int via, int to) {
        if (height == 0) return;
        shift(height - 1, from, to, via);
        moves.append(from).append(' ').append(to).append('\n');
        shift(height - 1, via, from, to);
    }

    public static void main(String[] args) {
        int height = new Scanner(System.in).nextInt();
        shift(height, 1, 2, 3);
        System.out.println((1 << height) - 1);
        System.out.print(moves);
    }
}
