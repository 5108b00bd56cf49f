package org.tideline.engine.nodes.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.engine.testing.Pipelines.source;
import static org.tideline.engine.testing.Pipelines.windowed;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;

class WindowTest {
    private static final String TUMBLING =
            "'window': {'kind': 'tumbling', 'size': '10ms'}, 'aggregates': {'n': 'COUNT(*)'}";

    @Test
    void resultsOfOneMomentComeByWindowEndAndThenByKey() {
        Node events = source("in", "'watermark': {'strategy': 'none'}", "b 11 11", "b 1 12", "a 12 13", "a 2 14");

        assertThat(Printed.by(windowed(events, TUMBLING)))
                .containsExactly(
                        "out@14 +I[a, 0, 10, 1]",
                        "out@14 +I[b, 0, 10, 1]",
                        "out@14 +I[a, 10, 20, 1]",
                        "out@14 +I[b, 10, 20, 1]");
    }

    @Test
    void aRetractingWindowSaysNothingWhenItsResultStays() {
        Node events = source("in", "", "a 1 1 5", "b 10 10", "a 2 11 3", "a 3 12 9");
        String window = "'window': {'kind': 'tumbling', 'size': '10ms'}, 'aggregates': {'top': 'MAX(v)'},"
                + " 'allowedLateness': '5ms', 'retract': true";

        assertThat(Printed.by(windowed(events, window)))
                .containsExactly(
                        "out@10 +I[a, 0, 10, 5]",
                        "out@12 -U[a, 0, 10, 5]",
                        "out@12 +U[a, 0, 10, 9]",
                        "out@12 +I[b, 10, 20, 1]");
    }

    @Test
    void theSummaryCountsDroppedRowsAndOpenWindows() {
        Node events = source("in", "'bounded': false", "a 1 1", "a 10 10", "b 11 11", "a 2 12");
        Pipeline wired = windowed(events, TUMBLING);
        Pipeline unwired = wired.withNodes(wired.nodes().subList(0, 4));

        assertThat(summaryOf(wired)).isEqualTo(new RunSummary(4, 0, 1, 0, 1, 2));
        assertThat(summaryOf(unwired)).isEqualTo(new RunSummary(4, 0, 1, 1, 0, 2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void openSlidingWindowsAreCountedOnceEach(boolean panes) {
        Node events = source("in", "'bounded': false", "a 1 1", "a 3 3", "a 4 4");
        String window = "'window': {'kind': 'sliding', 'size': '6ms', 'slide': '2ms'}, 'panes': " + panes;

        // The watermark is 3, so those that end at 2 and 4 have fired; those that end at 6, 8 and 10 have not.
        assertThat(summaryOf(windowed(events, window)).openWindows()).isEqualTo(3);
    }

    @Test
    void yearsOfSilenceTakeNoSteps() {
        Node events = source("in", "'watermark': {'every': '200ms'}", "a 1 1", "a 900000000000 900000000000");

        try (Job job = new JobSetup(Pipelines.plan(windowed(events, TUMBLING + ", 'emitEvery': '1ms'"))).start()) {
            assertThat(job.steps(10)).isFalse();
        }
    }

    private static RunSummary summaryOf(Pipeline pipeline) {
        try (Job job = new JobSetup(Pipelines.plan(pipeline).requireValid()).start()) {
            job.steps(Integer.MAX_VALUE);
            return job.summary();
        }
    }
}
