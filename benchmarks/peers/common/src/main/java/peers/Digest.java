package peers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.OffsetDateTime;

/** Prints a result file's row count and a hash that ignores row order, the header and how times are spelled. */
public final class Digest {
    public static void main(String[] args) throws IOException {
        try (var lines = Files.lines(Path.of(args[0]))) {
            var hashes = lines.parallel()
                    .filter(line -> !line.equals("user,window_start,window_end,n,total"))
                    .mapToLong(Digest::hash)
                    .summaryStatistics();
            System.out.printf("%d %016x%n", hashes.getCount(), hashes.getSum());
        }
    }

    private static long hash(String line) {
        String[] f = line.split(",", -1);
        if (f.length != 5) throw new IllegalArgumentException("expected 5 fields: " + line);
        long h = 0;
        for (int i = 0; i < f[0].length(); i++) h = mix(h, f[0].charAt(i));
        return mix(mix(mix(mix(h, millis(f[1])), millis(f[2])), Long.parseLong(f[3])), Long.parseLong(f[4]));
    }

    private static long mix(long h, long value) {
        h = (h + value + 1) * 0x9e3779b97f4a7c15L;
        h = (h ^ h >>> 30) * 0xbf58476d1ce4e5b9L;
        return h ^ h >>> 31;
    }

    private static long millis(String t) {
        if (t.indexOf('T') < 0) return Long.parseLong(t);
        if (!t.endsWith("Z") || (t.length() != 20 && t.length() != 24)) {
            return OffsetDateTime.parse(t).toInstant().toEpochMilli();
        }
        long day = LocalDate.of(part(t, 0, 4), part(t, 5, 7), part(t, 8, 10)).toEpochDay();
        long second = ((day * 24 + part(t, 11, 13)) * 60 + part(t, 14, 16)) * 60 + part(t, 17, 19);
        return second * 1000 + (t.length() == 24 ? part(t, 20, 23) : 0);
    }

    private static int part(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }
}
