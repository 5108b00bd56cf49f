package peers;

import java.io.Serializable;

/** Every peer's arguments. Times are milliseconds; a session's size is its gap. */
public record Job(String input, String output, String kind, long size, long slide, long delay, boolean rocksdb)
        implements Serializable {
    public static Job of(String[] a) {
        return new Job(
                a[0],
                a[1],
                a[2],
                Long.parseLong(a[3]),
                Long.parseLong(a[4]),
                Long.parseLong(a[5]),
                a[6].equals("rocksdb"));
    }

    public boolean json() {
        return input.endsWith(".jsonl");
    }
}
