package org.tideline.flink.job;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.tideline.engine.state.StateInput;
import org.tideline.flink.data.CodedType;
import org.tideline.simulator.flink.TapeEntry;
import org.tideline.simulator.flink.TapeLabel;

/** Reads the tape, which Flink brings to the task with the job. */
final class TapeReader extends RichFlatMapFunction<Boolean, TapeEntry> {
    private static final String NAME = "tape";

    static DataStream<TapeEntry> of(Path tape, StreamExecutionEnvironment environment) {
        environment.registerCachedFile(tape.toUri().toString(), NAME);
        return environment
                .fromData(true)
                .name("start")
                .setParallelism(1)
                .flatMap(new TapeReader(), CodedType.TAPE_ENTRIES)
                .name("replay")
                .setParallelism(1);
    }

    @Override
    public void flatMap(Boolean start, Collector<TapeEntry> out) throws IOException, InterruptedException {
        try (InputStream bytes = Files.newInputStream(
                getRuntimeContext().getDistributedCache().getFile(NAME).toPath())) {
            StateInput in = new StateInput(bytes);
            TapeLabel.read(in);
            TapeEntry entry;
            do {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                entry = TapeEntry.read(in);
                out.collect(entry);
            } while (!entry.isLast());
        }
    }
}
