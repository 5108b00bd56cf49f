package org.tideline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphLayout;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.testing.Pipelines;

class HeapSizeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'window': {'kind': 'tumbling', 'size': '1s'}, 'aggregates': {'n': 'SUM(v)'}",
                "'window': {'kind': 'tumbling', 'size': '1s'}, 'evaluation': 'buffered', 'aggregates': {'n': 'SUM(v)'}",
                "'window': {'kind': 'sliding', 'size': '2s', 'slide': '500ms'}, 'aggregates': {'n': 'MAX(k)'}",
                "'window': {'kind': 'session', 'gap': '100ms'}, 'aggregates': {'n': 'COUNT(*)'}",
                "'window': {'kind': 'count', 'size': 40}, 'aggregates': {'n': 'COUNT(DISTINCT v)'}"
            })
    void theEstimateIsWithinATenthOfWhatJolMeasures(String window) {
        Random random = new Random(3);
        String[] events = IntStream.range(0, 3000)
                .mapToObj(time -> "用户%d %d %d %d".formatted(random.nextInt(300), time, time, random.nextInt(100_000)))
                .toArray(String[]::new);
        Node source = Pipelines.source("in", "'bounded': false, 'watermark': {'strategy': 'none'}", events);

        try (Job job =
                new JobSetup(Pipelines.plan(Pipelines.windowed(source, window)).requireValid()).start()) {
            job.steps(Integer.MAX_VALUE);

            assertThat(job.backend().heapBytes())
                    .isCloseTo(GraphLayout.parseInstance(job.backend()).totalSize(), withinPercentage(10));
        }
    }
}
