package org.tideline.drawing.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tideline.drawing.Runs;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;

/** Exports of small runs, for tests. */
final class Exported {
    /** Would end a script, an element, an attribute or a comment, run code, or fill a slot of the page. */
    static final String HOSTILE = "</script><img src=x onerror=top.hit=1>\"&amp;<!--{{data}}$1\\";

    private Exported() {}

    /** The window [0 s, 10 s) fires at 12 s, and the last event is too late for it. */
    static Pipeline clicks() {
        return Runs.pipeline("""
                {'id': 'win', 'type': 'window', 'inputs': ['keyed'], 'window': {'kind': 'tumbling', 'size': '10s'},
                 'aggregates': {'total': 'SUM(amount)'}},
                {'id': 'out', 'type': 'sink', 'inputs': ['win'], 'chart': 'bar'}
                """, "ann 1s 3", "ann 4s 4", "bob 12s 5", "bob 2s 9");
    }

    /** The hostile text is its name, description, labels, notes, a key and a field's name. */
    static Pipeline hostile() {
        Pipeline plain = clicks().withNode(
                        "in",
                        node -> node.withProperty(
                                "rows",
                                List.of(event(HOSTILE, "1s"), event("a\0\uffff\ud800b", "2s"), event("b", "12s"))))
                .withNode("win", node -> node.withProperty("aggregates", Map.of(HOSTILE, "SUM(amount)")));
        return new Pipeline(
                HOSTILE,
                HOSTILE,
                plain.settings(),
                plain.nodes().stream()
                        .map(node -> node.withLabel(HOSTILE).withNote(HOSTILE))
                        .toList());
    }

    static Export of(Pipeline pipeline, View view, Options options) {
        Recording run = Runs.record(pipeline);
        Subject subject =
                Subject.whole(run.end(), Focus.in(run, null).orElseThrow(), null, new Simulator().catalogue());
        return new Export(subject, view, options);
    }

    static List<Message> write(Pipeline pipeline, View view, Path file) {
        Destination destination = Destination.of(file, pipeline, null, file.getParent());
        return of(pipeline, view, Options.usual(destination.format(), false))
                .write(destination, share -> {}, () -> false);
    }

    private static Map<String, Object> event(String user, String time) {
        return new TreeMap<>(Map.of("user", user, "time", time, "amount", 1L));
    }
}
