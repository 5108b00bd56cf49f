package org.tideline.simulator.flink;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Schema;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.text.Texts;

/**
 * A run that Flink has finished.
 *
 * @param caveats of the sinks that have any
 */
public record FlinkRun(long events, Map<String, List<Caveat>> caveats) {
    private static final Texts TEXTS = Texts.of(FlinkRun.class);

    /** Reads the sources here, and has Flink do the rest. Like any run, this may end in {@link SourceRevised}. */
    public static FlinkRun of(Plan plan, Bridge bridge, Sinks sinks, FlinkWatcher watcher) {
        return of(plan, Links.NONE, bridge, sinks, watcher);
    }

    /** Flink itself reads and writes the linked topics, whose events are not counted. */
    public static FlinkRun of(Plan plan, Links links, Bridge bridge, Sinks sinks, FlinkWatcher watcher) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path tape = scratch.path().resolve("events.tape");
            FlinkRun run = new FlinkRun(TapeRecorder.record(plan, links, tape), new LinkedHashMap<>());
            Map<String, Schema> schemas = new HashMap<>();
            Map<String, Sinks.RowWriter> opened =
                    open(plan, target -> (links.has(target.node()) ? Sinks.DISCARD : sinks).open(target), schemas);
            bridge.run(
                    tape,
                    bytes -> run.take(Reply.of(bytes, sink -> requireNonNull(schemas.get(sink))), opened, watcher));
            return run;
        }
    }

    public List<Caveat> caveatsOf(String sink) {
        return caveats.getOrDefault(sink, List.of());
    }

    /** Starting a job opens its sinks, and no step of it is taken. */
    private static Map<String, Sinks.RowWriter> open(Plan plan, Sinks sinks, Map<String, Schema> schemas) {
        Map<String, Sinks.RowWriter> writers = new HashMap<>();
        Sinks noting = target -> {
            schemas.put(target.node(), target.shape().schema());
            return writers.computeIfAbsent(target.node(), sink -> sinks.open(target));
        };
        JobSetup.onHeap(TapeRecorder.only(plan, node -> node.description().category() == Category.SINKS))
                .writingTo(noting)
                .start()
                .close();
        return writers;
    }

    private void take(Reply reply, Map<String, Sinks.RowWriter> writers, FlinkWatcher watcher) {
        if (reply instanceof Reply.Result result) {
            requireNonNull(writers.get(result.sink())).write(result.at(), result.row());
        } else if (reply instanceof Reply.Progress progress) {
            watcher.onProgress(progress.share());
        } else if (reply instanceof Reply.Notice notice) {
            watcher.onNotice(TEXTS.message("said", notice.text()));
        } else if (reply instanceof Reply.Doubt doubt) {
            caveats.computeIfAbsent(doubt.sink(), sink -> new ArrayList<>()).add(doubt.caveat());
        } else if (reply instanceof Reply.Failed failed) {
            throw TEXTS.error("said", failed.text());
        }
    }
}
