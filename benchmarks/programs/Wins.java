import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Wins {
    static boolean[] wins = new boolean[1001];

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        for (int i = 1; i <= n; i++) {
            wins[i] = !wins[i - 1] || (i > 2 && !wins[i - 3]);
        }
        System.out.println(wins[n] ? "SK" : "CY");
    }
}
