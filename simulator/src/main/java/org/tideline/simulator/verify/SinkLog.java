package org.tideline.simulator.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.stream.LongStream;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.FileErrors;

/** All that one engine sent to one sink, in a scratch file. */
final class SinkLog implements Sinks.RowWriter, AutoCloseable {
    private final Path file;
    private final RowCodec codec;
    private final FileChannel channel;
    private final StateOutput out;
    private long size;
    private boolean onReplayClock;

    SinkLog(Path file, Schema schema) {
        this.file = file;
        codec = new RowCodec(schema);
        try {
            channel = FileChannel.open(
                    file, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
        out = new StateOutput(Channels.newOutputStream(channel));
    }

    @Override
    public void write(long at, Row row) {
        out.writeLong(at);
        codec.write(row, out);
        onReplayClock = at != Row.NO_TIME;
        size++;
    }

    boolean isOnReplayClock() {
        return onReplayClock;
    }

    /** From the start. Only one reading may be under way at a time. */
    Iterator<Line> lines() {
        try {
            out.flush();
            channel.position(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        StateInput in = new StateInput(Channels.newInputStream(channel));
        return LongStream.range(0, size)
                .mapToObj(index -> new Line(in.readLong(), codec.read(in)))
                .iterator();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }
}
