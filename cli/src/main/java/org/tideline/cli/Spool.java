package org.tideline.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Bytes that wait to be printed: in memory while they are few, and then in a file that no run outlives. */
final class Spool extends OutputStream {
    private static final int MOST_BYTES_IN_MEMORY = 1 << 20;

    private final ByteArrayOutputStream latest = new ByteArrayOutputStream();
    private @Nullable FileChannel earlier;

    @Override
    public void write(int value) {
        latest.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        latest.write(bytes, offset, length);
        if (latest.size() > MOST_BYTES_IN_MEMORY) {
            if (earlier == null) {
                earlier = FileChannel.open(
                        Files.createTempFile("tideline-", ".jsonl"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            latest.writeTo(Channels.newOutputStream(earlier));
            latest.reset();
        }
    }

    void copyTo(OutputStream out) throws IOException {
        if (earlier != null) {
            Channels.newInputStream(earlier.position(0)).transferTo(out);
        }
        latest.writeTo(out);
    }

    @Override
    public void close() throws IOException {
        if (earlier != null) {
            earlier.close();
        }
    }
}
