package org.tideline.simulator.verify;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.flink.Bridge;
import org.tideline.simulator.flink.FlinkRun;
import org.tideline.simulator.flink.FlinkWatcher;
import org.tideline.simulator.run.Cancellation;

/** What Tideline and Flink made of one plan, sink by sink. No sink's file is written. */
public record Verification(long events, List<Verdict> sinks) {
    private static final Texts TEXTS = Texts.of(Verification.class);

    /** Like any run, this may end in {@link SourceRevised}. An interruption cancels it. */
    public static Verification of(Plan plan, Bridge bridge, FlinkWatcher watcher) {
        try (ScratchFolder scratch = new ScratchFolder();
                Logs ours = new Logs(scratch.path(), "tideline");
                Logs theirs = new Logs(scratch.path(), "flink")) {
            try (Job job = new JobSetup(plan).writingTo(ours).start()) {
                if (ours.bySink.isEmpty()) {
                    throw TEXTS.error("noSink");
                }
                Cancellation.runToEnd(job);
            }
            FlinkRun run = FlinkRun.of(plan, bridge, theirs, watcher);
            List<Verdict> verdicts = new ArrayList<>();
            ours.bySink.forEach((sink, log) -> verdicts.add(Verdict.of(
                    sink, log, requireNonNull(theirs.bySink.get(sink)), run.caveatsOf(sink), plan.timeDisplay())));
            return new Verification(run.events(), verdicts);
        } catch (UncheckedIOException e) {
            Cancellation.check();
            throw FileErrors.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), requireNonNull(e.getCause()));
        }
    }

    /** That of the worst sink. */
    public Verdict.Outcome outcome() {
        return sinks.stream()
                .map(Verdict::outcome)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    public Message summary() {
        long count = sinks.stream().filter(sink -> sink.outcome() == outcome()).count();
        return switch (outcome()) {
            case AGREES -> TEXTS.message("all.agree", events);
            case NOT_COMPARED -> TEXTS.message("all.notCompared", count, sinks.size());
            case DIFFERS -> TEXTS.message("all.differ", count, sinks.size());
        };
    }

    private static final class Logs implements Sinks, AutoCloseable {
        final Map<String, SinkLog> bySink = new LinkedHashMap<>();
        private final Path folder;
        private final String engine;

        Logs(Path folder, String engine) {
            this.folder = folder;
            this.engine = engine;
        }

        @Override
        public RowWriter open(Target target) {
            SinkLog log = new SinkLog(
                    folder.resolve(engine + bySink.size()), target.shape().schema());
            bySink.put(target.node(), log);
            return log;
        }

        @Override
        public void close() {
            bySink.values().forEach(SinkLog::close);
        }
    }
}
