package org.tideline.simulator.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.time.Times;
import org.tideline.simulator.run.Simulator;

class HarnessTest {
    @Test
    void theExampleInTheDocsCompilesAndPasses(@TempDir Path folder) throws Exception {
        String example =
                StringUtils.substringBetween(Files.readString(Path.of("../docs/library.md")), "```java\n", "```");
        Path source = Files.writeString(folder.resolve("SpendingTest.java"), example);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> tests = loader.loadClass("SpendingTest");
            assertThat(AnnotationSupport.findAnnotatedMethods(tests, Test.class, HierarchyTraversalMode.TOP_DOWN))
                    .isNotEmpty()
                    .allSatisfy(test -> ReflectionSupport.invokeMethod(test, ReflectionSupport.newInstance(tests)));
        }
    }

    @Test
    void theClockFiresProcessingTimeWindowsAtTheirLastMillisecond() {
        try (Harness run = Harness.of(counted(new PipelineBuilder().source("in", "n BIGINT"))
                .set("time", "processing")
                .build())) {
            run.advanceClockTo("3s")
                    .send("in", Map.of("n", 1))
                    .advanceClockTo("9.998s")
                    .send("in", Map.of());
            assertThat(run.take("count")).isEmpty();

            assertThat(run.advanceClockTo("9.999s").take("count"))
                    .extracting(Emitted::at, row -> row.get("rows"))
                    .containsExactly(Tuple.tuple(9999L, 2L));
        }
    }

    @Test
    void aWatermarkCanBeRaisedByHandOrByItsPeriod() {
        try (Harness run =
                Harness.of(counted(timed().set("watermark.every", "1s")).build())) {
            run.send("in", Map.of("ts", 4500));
            assertThat(run.watermark("count")).isEqualTo(Times.NO_WATERMARK);
            assertThat(run.advanceClockTo("5s").watermark("count")).isEqualTo(4499);
            assertThat(run.advanceWatermarkTo("in", "9.999s").take("count")).hasSize(1);
        }
    }

    @Test
    void sendingAPipelinesOwnEventsGivesTheRowsOfItsRun() {
        Simulator simulator = new Simulator();
        PropertyTree typed = simulator
                .catalogue()
                .find("inline-source")
                .orElseThrow()
                .description()
                .presets()
                .get(0)
                .properties();
        Pipeline pipeline = counted(new PipelineBuilder().node("in", "inline-source"))
                .set("emitEvery", "3s")
                .then("out", "sink")
                .build()
                .withNode("in", node -> node.withProperties(typed));
        List<Emitted> expected = new ArrayList<>();
        try (Job job = new JobSetup(simulator.plan(pipeline, Path.of("")))
                .writingTo(target -> (at, row) -> expected.add(Emitted.of(at, row)))
                .start()) {
            job.steps(Long.MAX_VALUE);
        }

        try (Harness run = Harness.of(pipeline)) {
            ((List<?>) typed.get("rows"))
                    .forEach(event -> run.send("in", PropertyTree.of(event).members()));
            assertThat(run.finish().take("out")).isNotEmpty().isEqualTo(expected);
        }
    }

    @Test
    void aLoadedScriptWritesNoFile(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("job.sql"), """
                CREATE TABLE words (word STRING) WITH ('connector' = 'kafka');
                CREATE TABLE counts (word STRING, n BIGINT) WITH ('connector' = 'filesystem', 'path' = 'n.csv', 'format' = 'csv');
                INSERT INTO counts SELECT word, COUNT(*) AS n FROM words GROUP BY word
                """);
        try (Harness run = Harness.load(script)) {
            run.send("words", Map.of("word", "a"))
                    .send("words", Map.of("word", "a"))
                    .finish();
            assertThat(run.take("counts"))
                    .extracting(row -> row.change().symbol() + row.get("n"))
                    .containsExactly("+I1", "-U1", "+U2");
        }
        assertThat(folder.resolve("n.csv")).doesNotExist();
    }

    @Test
    void aSlipIsNamedAndLeavesTheRunAsItWas() {
        try (Harness run = Harness.of(counted(timed()).build())) {
            assertThatThrownBy(() -> run.send("inn", Map.of())).hasMessageContaining("“in”");
            assertThatThrownBy(() -> run.send("in", Map.of("tz", 1))).hasMessageContaining("“ts”");
            assertThatThrownBy(() -> run.send("in", Map.of())).hasMessageContaining("“ts”");
            assertThatThrownBy(() -> run.send("in", Map.of("ts", 1.5))).hasMessageContaining("Double");
            assertThatThrownBy(() -> run.send("in", Map.of("ts", "5s")).advanceClockTo("4s"))
                    .hasMessageContaining("4s");
            assertThat(run.finish().take("count"))
                    .extracting(row -> row.get("rows"))
                    .containsExactly(1L);
            assertThatThrownBy(() -> run.send("in", Map.of("ts", 1))).hasMessageContaining("finish()");
        }
    }

    private static PipelineBuilder timed() {
        return new PipelineBuilder().source("in", "ts TIMESTAMP").set("eventTime", "ts");
    }

    private static PipelineBuilder counted(PipelineBuilder source) {
        return source.then("count", "window")
                .set("window.kind", "tumbling")
                .set("window.size", "10s")
                .set("aggregates.rows", "COUNT(*)");
    }
}
