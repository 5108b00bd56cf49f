package org.tideline.simulator.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.simulator.recording.Recordings.TUMBLING;
import static org.tideline.simulator.recording.Recordings.node;
import static org.tideline.simulator.recording.Recordings.record;
import static org.tideline.simulator.recording.Recordings.windowed;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;

class ComparisonTest {
    private static final String[] EVENTS = {
        "ann 1s 1s 3", "ann 11s 11s 5", "ann 6s 12s 4", "bob 2s 13s 1", "cy 30s 30s 2"
    };

    private static List<String> compare(String id, String before, String after) {
        return new Comparison(
                        node(record(windowed("", before, EVENTS)), id), node(record(windowed("", after, EVENTS)), id))
                .pairs().stream()
                        .map(pair -> total(pair.pinned()) + (pair.differs() ? "≠" : "=") + total(pair.current()))
                        .toList();
    }

    private static Object total(Comparison.Result result) {
        return result == null ? "-" : result.row().get(3).toString();
    }

    @Test
    void pairsTheLastResultOfEachWindow() {
        assertThat(compare("win", TUMBLING, TUMBLING + ", 'allowedLateness': '5s'"))
                .containsExactly("3≠7", "-≠1", "5=5", "2=2");
    }

    @Test
    void pairsOtherRowsByTheirValues() {
        assertThat(compare("out", TUMBLING, TUMBLING + ", 'allowedLateness': '5s', 'retract': true"))
                .containsExactly("-≠7", "-≠1", "3≠-", "5=5", "2=2");
    }

    @Test
    void resultsThatAMergeWithdrewDoNotCount() {
        String sessions = "'window': {'kind': 'session', 'gap': '6s'}, 'allowedLateness': '9s', 'retract': true";
        assertThat(compare("win", sessions, sessions + ", 'emitEvery': '1s'"))
                .containsExactlyInAnyOrder("12=12", "1=1", "2=2");
    }

    @Test
    void namesThePropertiesThatChanged() {
        Pipeline before = windowed("", TUMBLING, EVENTS);
        assertThat(Difference.between(
                        before, before.withNode("in", node -> node.withProperty("watermark.every", "1s"))))
                .containsExactly(new Difference("in", "watermark.every", null, "1s"));
    }
}
