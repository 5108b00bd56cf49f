package org.tideline.simulator.sink;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.tideline.engine.data.Row;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.text.FileErrors;

/** One sink's file while it is written. */
final class SinkFile implements Sinks.RowWriter {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path path;
    private final PendingFile pending;
    private final RowFormat format;
    private long rows;

    SinkFile(Sinks.Target target, Sinks.File file) {
        path = file.path();
        try {
            pending = new PendingFile(path);
            OutputStream out = new BufferedOutputStream(pending.stream(), BUFFER_BYTES);
            format = switch (file.format()) {
                case CSV -> new CsvFormat(out, target, file.raw());
                case JSON_LINES -> new JsonLinesFormat(out, target);
            };
        } catch (IOException e) {
            throw FileErrors.cannotWrite(path, e);
        }
    }

    @Override
    public void write(long at, Row row) {
        try {
            format.write(row);
            rows++;
        } catch (IOException e) {
            throw FileErrors.cannotWrite(path, e);
        }
    }

    Path path() {
        return path;
    }

    long rows() {
        return rows;
    }

    void flush() {
        attempt(format::flush);
    }

    void commit() {
        attempt(pending::commit);
    }

    void discardUnlessCommitted() {
        attempt(pending::close);
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(path, e);
        }
    }

    private interface Step {
        void run() throws IOException;
    }
}
