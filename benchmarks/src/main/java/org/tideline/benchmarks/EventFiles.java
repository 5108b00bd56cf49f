package org.tideline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Formatter;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded files of events, a thousand a second and up to 2 s out of order, in the shapes that users' files have. */
enum EventFiles {
    PLAIN("plain.csv", 1000, "time,user,amount,page", "%d,u%d,%d,page%d"),
    MILLION_KEYS("keys.csv", 1_000_000, "time,user,amount,page", "%d,u%d,%d,page%d"),
    NUMBER_KEYS("numbers.csv", 100_000, "time,user,amount,page", "%d,%d,%d.25,page%d"),
    QUOTED_NON_ASCII(
            "quoted.csv",
            1000,
            "\"page\";\"amount\";\"user\";\"time\"",
            "\"页面 \"\"%4$d\"\"; Zoë\";\"%3$d\";\"用户%2$d\";\"%5$s\""),
    WIDE(
            "wide.csv",
            1000,
            IntStream.range(0, 26).mapToObj(column -> "c" + column + ",").collect(Collectors.joining())
                    + "time,user,amount,page",
            "1234,text,".repeat(13) + "%d,u%d,%d,page%d"),
    JSON_LINES("plain.jsonl", 1000, "", "{\"time\":\"%5$s\",\"user\":\"u%2$d\",\"amount\":%3$d,\"page\":\"page%4$d\"}");

    private static final long START = 1_767_225_600_000L;

    private final String name;
    private final int keys;
    private final String header;
    private final String line;

    EventFiles(String name, int keys, String header, String line) {
        this.name = name;
        this.keys = keys;
        this.header = header;
        this.line = line;
    }

    /** Writes it into the folder, unless it is there already. */
    Path in(Path folder, int events) throws IOException {
        Path file = folder.resolve(events + "-" + name);
        if (Files.exists(file)) {
            return file;
        }
        Random random = new Random(11);
        try (Formatter out = new Formatter(Files.newBufferedWriter(file), Locale.ROOT)) {
            out.format(header.isEmpty() ? "" : header + "\n");
            for (int index = 0; index < events; index++) {
                long time = START + index - (random.nextInt(4) == 0 ? random.nextInt(2000) : 0);
                out.format(
                        line + "\n",
                        time,
                        random.nextInt(keys),
                        random.nextInt(1000),
                        random.nextInt(8),
                        Instant.ofEpochMilli(time));
            }
        }
        return file;
    }
}
