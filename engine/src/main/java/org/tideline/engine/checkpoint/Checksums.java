package org.tideline.engine.checkpoint;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** CRC-32C of files. */
final class Checksums {
    private static final int BUFFER_BYTES = 1 << 16;

    private Checksums() {}

    static long of(Path file) throws IOException {
        return of(file, Files.size(file));
    }

    static long of(Path file, long bytes) throws IOException {
        CRC32C checksum = new CRC32C();
        update(checksum, file, bytes);
        return checksum.getValue();
    }

    static boolean holds(Path file, long bytes, long checksum) throws IOException {
        return Files.exists(file) && Files.size(file) >= bytes && of(file, bytes) == checksum;
    }

    /** Takes in the file's first bytes. */
    static void update(CRC32C checksum, Path file, long bytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] buffer = new byte[BUFFER_BYTES];
            for (long left = bytes; left > 0; left -= buffer.length) {
                checksum.update(buffer, 0, in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length)));
            }
        }
    }
}
