package org.tideline.flink.job;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.state.rocksdb.RocksDBOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.operators.collect.CollectResultIterator;
import org.tideline.engine.operator.Category;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.text.Texts;
import org.tideline.flink.lockstep.Lockstep;
import org.tideline.flink.node.NodeFailure;
import org.tideline.simulator.flink.Caveat;
import org.tideline.simulator.flink.Reply;
import org.tideline.simulator.flink.TapeEntry;
import org.tideline.simulator.flink.TapeLabel;

/**
 * A job that is ready to be submitted.
 *
 * @param replies what the job sends back, once it has been given the job's client
 */
public record FlinkJob(StreamGraph graph, CollectResultIterator<byte[]> replies) {
    private static final Texts TEXTS = Texts.of(FlinkJob.class);

    /**
     * Translates the pipeline on a tape, and tells how it will be run.
     *
     * @param spreading whether running in parallel counts for more than reproducing the order of the replay
     */
    public static FlinkJob of(Path tape, boolean spreading, Consumer<Reply> tell) throws IOException {
        TapeLabel label = labelOn(tape);
        Plan plan = label.plan();
        Timing timing = Timing.of(plan);
        boolean linked = !label.links().isEmpty();
        if (linked && !timing.onClock().isEmpty()) {
            throw new NodeFailure(timing.onClock().iterator().next(), TEXTS.message("link.clock"));
        }
        boolean spreads = linked || (spreading && plan.settings().keyGroups().subtasks() > 1);
        boolean inLockstep = !timing.onClock().isEmpty() || (!timing.inRaces().isEmpty() && !spreads);
        StreamExecutionEnvironment environment = environmentFor(plan);
        DataStream<TapeEntry> entries = TapeReader.of(tape, environment);
        DataStream<TapeEntry> start = inLockstep ? TapeReader.of(tape, environmentFor(plan)) : entries;
        Translator translator = new Translator(plan, label.links(), start, inLockstep);
        DataStream<byte[]> replies =
                translator.translate(node -> !inLockstep && timing.inRaces().contains(node)
                        ? List.of(new Caveat(TEXTS.text("caveat.race", node), Caveat.Reach.ALL))
                        : List.of());
        if (inLockstep) {
            replies = Lockstep.of(start, replies, translator::placeOf, entries);
            tell.accept(new Reply.Notice(
                    timing.onClock().isEmpty()
                            ? TEXTS.text(
                                    "lockstep.order",
                                    timing.inRaces().iterator().next())
                            : TEXTS.text(
                                    "lockstep.clock",
                                    timing.onClock().iterator().next())));
        }
        plan.nodes().stream()
                .filter(node -> node.description().category() == Category.SINKS)
                .forEach(sink -> translator
                        .caveatsOf(sink.id())
                        .forEach(caveat -> tell.accept(new Reply.Doubt(sink.id(), caveat))));
        CollectResultIterator<byte[]> collected = (CollectResultIterator<byte[]>) replies.collectAsync();
        return new FlinkJob(environment.getStreamGraph(), collected);
    }

    public static Plan planOn(Path tape) throws IOException {
        return labelOn(tape).plan();
    }

    private static TapeLabel labelOn(Path tape) throws IOException {
        try (InputStream bytes = Files.newInputStream(tape)) {
            return TapeLabel.read(new StateInput(bytes));
        }
    }

    private static StreamExecutionEnvironment environmentFor(Plan plan) {
        Settings settings = plan.settings();
        Configuration config = new Configuration()
                .set(PipelineOptions.NAME, requireNonNullElse(plan.pipeline().name(), "Tideline"))
                .set(CoreOptions.DEFAULT_PARALLELISM, settings.keyGroups().subtasks())
                .set(PipelineOptions.MAX_PARALLELISM, settings.keyGroups().count())
                .set(PipelineOptions.OBJECT_REUSE, true)
                .set(PipelineOptions.GENERIC_TYPES, false)
                // Results have already been sent back when a job fails, so another attempt would repeat them.
                .set(RestartStrategyOptions.RESTART_STRATEGY, "none")
                .set(StateBackendOptions.STATE_BACKEND, settings.backend() == Backend.ROCKSDB ? "rocksdb" : "hashmap")
                // Operators in lockstep have no share of the managed memory for their state.
                .set(RocksDBOptions.USE_MANAGED_MEMORY, false);
        return new StreamExecutionEnvironment(config);
    }
}
