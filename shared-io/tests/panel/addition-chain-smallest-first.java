// Collects each node's sums in a TreeSet, and tries them from the smallest up.
import java.util.Scanner;
import java.util.TreeSet;

class Main {
    static final boolean TOO_SMALL = true;

    static int[] chain = new int[20];

    static boolean search(int n, int step, int limit) {
        if (step == limit) return chain[step] == n;
        if (TOO_SMALL && chain[step] << (limit - step) < n) return false;
        TreeSet<Integer> sums = new TreeSet<>();
        for (int i = 0; i <= step; i++)
            for (int j = 0; j <= i; j++) {
                int sum = chain[i] + chain[j];
                if (chain[step] < sum && sum <= n) sums.add(sum);
            }
        for (int sum : sums) {
            chain[step + 1] = sum;
            if (search(n, step + 1, limit)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        chain[0] = 1;
        for (int n = in.nextInt(); n != 0; n = in.nextInt()) {
            int limit = 0;
            while (!search(n, 0, limit)) limit++;
            for (int i = 0; i <= limit; i++) out.append(chain[i]).append(i < limit ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
