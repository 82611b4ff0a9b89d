// Lists and sorts the loads of both halves, and then walks up one list and down the other.
import java.util.Arrays;
import java.util.Scanner;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

class Main {
    static final boolean MEET_IN_THE_MIDDLE = true;
    static final boolean TOO_HEAVY = true;

    static long limit, best;
    static long[] gifts;

    static void eachLoad(int i, int end, long load, LongConsumer visit) {
        if (TOO_HEAVY && load > limit) return;
        if (i < end) {
            eachLoad(i + 1, end, load, visit);
            eachLoad(i + 1, end, load + gifts[i], visit);
        } else if (load <= limit) {
            visit.accept(load);
        }
    }

    static long[] sortedLoads(int start, int end) {
        LongStream.Builder builder = LongStream.builder();
        eachLoad(start, end, 0, builder);
        long[] loads = builder.build().toArray();
        Arrays.sort(loads);
        return loads;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        limit = in.nextLong();
        int n = in.nextInt();
        gifts = new long[n];
        for (int i = 0; i < n; i++) gifts[i] = in.nextLong();
        if (MEET_IN_THE_MIDDLE) {
            long[] first = sortedLoads(0, n / 2), second = sortedLoads(n / 2, n);
            int partner = second.length - 1;
            for (long load : first) {
                while (load + second[partner] > limit) partner--;
                best = Math.max(best, load + second[partner]);
            }
        } else {
            eachLoad(0, n, 0, load -> best = Math.max(best, load));
        }
        System.out.println(best);
    }
}
