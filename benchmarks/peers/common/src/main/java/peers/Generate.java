package peers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Random;

/** Writes seeded events. Arguments: FILE (.csv or .jsonl) SEED ROWS KEYS. */
public final class Generate {
    private static final long START = Instant.parse("2026-01-01T00:00:00Z").toEpochMilli();
    private static final int EVENTS_PER_MS = 5;
    private static final int MAX_DISORDER_MS = 4_000;
    private static final String[] PAGES = {"home", "search", "item", "cart", "pay", "help", "account", "deals"};

    public static void main(String[] args) throws IOException {
        boolean json = args[0].endsWith(".jsonl");
        var random = new Random(Long.parseLong(args[1])); // its sequence is the same on every JDK
        long rows = Long.parseLong(args[2]);
        int keys = Integer.parseInt(args[3]);
        try (var out = Files.newBufferedWriter(Path.of(args[0]))) {
            if (!json) out.write("ts,user,amount,page\n");
            for (long i = 0; i < rows; i++) {
                long behind = random.nextInt(10) < 3 ? 1 + random.nextInt(MAX_DISORDER_MS) : 0;
                long ts = START + i / EVENTS_PER_MS - behind;
                double u = random.nextDouble();
                long rank = (long) (u * u * u * keys); // the hottest 1% of users get about 22% of the events
                long user = rank * Integer.MAX_VALUE % keys; // a prime, so this only shuffles the names
                int amount = 1 + random.nextInt(1_000);
                String page = PAGES[random.nextInt(PAGES.length)];
                out.write(
                        json
                                ? "{\"ts\":" + ts + ",\"user\":\"u" + user + "\",\"amount\":" + amount + ",\"page\":\""
                                        + page + "\"}\n"
                                : ts + ",u" + user + "," + amount + "," + page + "\n");
            }
        }
    }
}
