package org.tideline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.time.Window;

class StateViewTest {
    private static final String WINDOW =
            "'window': {'kind': 'tumbling', 'size': '10ms'}, 'aggregates': {'total': 'SUM(v)'}";

    @ParameterizedTest
    @EnumSource(Backend.class)
    void entriesTimersAndOffsetsCanBeLookedAt(Backend backend) {
        Pipeline pipeline = Pipelines.windowed(Pipelines.source("in", "", "a 1 1 5", "a 2 2 6", "b 3 3"), WINDOW);
        List<StateItem> items = new ArrayList<>();

        try (Job job = new JobSetup(Pipelines.plan(pipeline)).on(backend).start()) {
            job.steps(3);
            job.browseState("win", items::add);

            assertThat(job.sourceOffsets()).isEqualTo(Map.of("in", 2L));
            assertThat(job.measureState().get("win")).isEqualTo(new StateSize(1, 1, 26));
        }
        assertThat(items)
                .containsExactly(
                        new StateItem.Entry("windows", "a", new Window(0, 10), Map.of("total", 11L), 7),
                        new StateItem.PendingTimer("ends", "a", 9, true, 19));
    }

    @Test
    void aBurstThatOutgrowsTheBudgetEndsAHeapJobButNotOneOnRocksDb() {
        String[] burst =
                IntStream.range(0, 500).mapToObj(user -> "user" + user + " 1 1").toArray(String[]::new);
        Pipeline pipeline =
                Pipelines.windowed(Pipelines.source("in", "", burst), WINDOW).withSetting("heapBudget", "32KiB");

        assertThatThrownBy(() -> Printed.by(pipeline)).hasMessageContainingAll("32 KiB", "win", "rocksdb");
        try (Job job =
                new JobSetup(Pipelines.plan(pipeline)).on(Backend.ROCKSDB).start()) {
            while (job.step()) {
                assertThat(job.backend().heapBytes()).isLessThan(32 << 10);
            }
            assertThat(job.summary().firings()).isEqualTo(500);
        }
    }

    @ParameterizedTest
    @CsvSource({"512,512 B", "1.5kb,1.5 KiB", "5 MiB,5 MiB", "2g,2 GiB", "123456,121 KiB"})
    void sizesAreReadAndSpelled(String typed, String spelled) {
        assertThat(ByteSizes.spell(ByteSizes.parse(typed)).text()).isEqualTo(spelled);
    }
}
