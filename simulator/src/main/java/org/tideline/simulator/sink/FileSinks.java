package org.tideline.simulator.sink;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.operator.Sinks;

/** Writes the files of one run's sinks. Until {@link #commit}, earlier files of those names stay as they were. */
public final class FileSinks implements Sinks, AutoCloseable {
    private final Sinks screen;
    private final List<SinkFile> files = new ArrayList<>();

    /** Sinks without a file go to {@code screen}. */
    public FileSinks(Sinks screen) {
        this.screen = screen;
    }

    @Override
    public RowWriter open(Target target) {
        if (target.file() == null) {
            return screen.open(target);
        }
        SinkFile file = new SinkFile(target, target.file());
        files.add(file);
        return file;
    }

    /** Completes the files. All are written out before any is replaced, so a full disk replaces none. */
    public void commit() {
        files.forEach(SinkFile::flush);
        files.forEach(SinkFile::commit);
    }

    /** For a run that may never end: puts the files in place with all rows so far, and lets them grow there. */
    public void reveal() {
        files.forEach(SinkFile::reveal);
    }

    /** In the order in which the sinks were opened. */
    public Map<Path, Long> rowsWritten() {
        Map<Path, Long> rows = new LinkedHashMap<>();
        files.forEach(file -> rows.put(file.path(), file.rows()));
        return rows;
    }

    @Override
    public void close() {
        files.forEach(SinkFile::discardUnlessCommitted);
    }
}
