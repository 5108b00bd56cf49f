package org.tideline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.FileErrors;

/**
 * The rows that have reached sinks, in one file. A checkpoint marks how far it went and a restore cuts it back to
 * there, so that in the end it holds each row exactly once.
 */
final class Journal implements Sinks, AutoCloseable {
    /** How far the journal went, with the checksum of all of it. */
    record Mark(long rows, long bytes, long checksum) {
        static final Mark START = new Mark(0, 0, 0);
    }

    private final Path file;
    private final FileChannel channel;
    private final CRC32C checksum = new CRC32C();
    private final Map<String, Target> targets = new LinkedHashMap<>();
    private final StateOutput out;
    private long rows;

    Journal(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        out = new StateOutput(new CheckedOutputStream(Channels.newOutputStream(channel), checksum));
    }

    @Override
    public RowWriter open(Target target) {
        targets.put(target.node(), target);
        int sink = List.copyOf(targets.keySet()).indexOf(target.node());
        RowCodec codec = new RowCodec(target.shape().schema());
        return (at, row) -> {
            try {
                out.writeLong(sink);
                out.writeLong(at);
                codec.write(row, out);
                rows++;
            } catch (UncheckedIOException e) {
                throw FileErrors.cannotWrite(file, requireNonNull(e.getCause()));
            }
        };
    }

    Path file() {
        return file;
    }

    long rows() {
        return rows;
    }

    Mark mark() {
        try {
            out.flush();
            return new Mark(rows, channel.position(), checksum.getValue());
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }

    void sync() throws IOException {
        channel.force(false);
    }

    /** Forgets the rows after the mark. */
    void rewind(Mark mark) throws IOException {
        out.clear();
        checksum.reset();
        Checksums.update(checksum, file, mark.bytes());
        channel.truncate(mark.bytes()).position(mark.bytes());
        rows = mark.rows();
    }

    /** Hands all rows to the real sinks. */
    void replayInto(Sinks sinks) {
        long count = mark().rows();
        List<RowWriter> writers = targets.values().stream().map(sinks::open).toList();
        List<RowCodec> codecs = targets.values().stream()
                .map(target -> new RowCodec(target.shape().schema()))
                .toList();
        try (InputStream bytes = Files.newInputStream(file)) {
            StateInput in = new StateInput(bytes);
            for (long row = 0; row < count; row++) {
                int sink = in.readInt();
                writers.get(sink).write(in.readLong(), codecs.get(sink).read(in));
            }
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
