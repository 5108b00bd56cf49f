package org.tideline.drawing.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tideline.drawing.Runs;
import org.tideline.drawing.shape.Sheet;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Recording;

class StrandsTest {
    @Test
    void aTimerIsDrawnWhereItIsDueUntilItHasFired() {
        String timeout = "'type': 'timeout', 'after': '5s'";
        assertThat(texts(timeout, 1)).contains("due 6 s", "timer");
        assertThat(texts(timeout, 2)).contains("due 8 s", "moved from").doesNotContain("due 6 s");
        assertThat(texts(timeout, 3)).contains("fired 8 s").doesNotContain("due 8 s");
    }

    @Test
    void aKeysValueAppearsWhenItIsReached() {
        String sum = "'type': 'aggregate', 'aggregates': {'total': 'SUM(amount)'}";
        assertThat(texts(sum, 1)).doesNotContain("3000");
        assertThat(texts(sum, 2)).contains("3000", "value");
    }

    private static List<String> texts(String operator, int step) {
        Recording run = Runs.record(Runs.pipeline(
                "{'id': 'op', 'inputs': ['keyed'], " + operator + "}",
                "ann 1s 1000",
                "ann 3s 2000",
                "bob 20s 1",
                "bob 21s 1"));
        Sight sight = Sight.of(run.after(step), Focus.in(run, "op").orElseThrow());
        return Runs.texts(
                TimelineKind.LANES.draw(sight, new Sheet(900, 320, 14)).shapes());
    }
}
