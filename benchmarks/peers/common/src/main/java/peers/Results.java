package peers;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Appends result rows to a CSV file, whole lines at a time, so parallel writers can share it. */
public final class Results implements Closeable {
    private final StringBuilder lines = new StringBuilder();
    private final FileOutputStream out;

    public Results(String path) throws IOException {
        out = new FileOutputStream(path, true);
    }

    public void add(String user, long start, long end, long n, long total) throws IOException {
        lines.append(user)
                .append(',')
                .append(start)
                .append(',')
                .append(end)
                .append(',')
                .append(n)
                .append(',')
                .append(total)
                .append('\n');
        if (lines.length() > 1 << 16) flush();
    }

    public void flush() throws IOException {
        out.write(lines.toString().getBytes(StandardCharsets.ISO_8859_1));
        lines.setLength(0);
    }

    @Override
    public void close() throws IOException {
        flush();
        out.close();
    }
}
