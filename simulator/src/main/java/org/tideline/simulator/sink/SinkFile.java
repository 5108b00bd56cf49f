package org.tideline.simulator.sink;

import java.io.IOException;
import java.nio.file.Path;
import org.tideline.engine.data.Row;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.text.FileErrors;

/** One sink's file while it is written. */
final class SinkFile implements Sinks.RowWriter {

    private final Path path;
    private final PendingFile pending;
    private final WriteBehind out;
    private final RowFormat format;
    private long rows;

    SinkFile(Sinks.Target target, Sinks.File file) {
        path = file.path();
        try {
            pending = new PendingFile(path);
            out = new WriteBehind(pending.stream());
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

    void reveal() {
        flush();
        attempt(pending::reveal);
    }

    void commit() {
        attempt(pending::commit);
    }

    void discardUnlessCommitted() {
        out.close();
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
