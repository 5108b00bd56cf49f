package org.tideline.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;

class LooseEndsTest {
    @TempDir
    Path folder;

    @Test
    void aLooseEndDoesNotChangeWhatReachesASink() throws IOException {
        Recording preview = preview("oops", """
                {"id": "win", "type": "window", "inputs": ["in"], "window": {"kind": "tumbling", "size": "10s"},
                 "aggregates": {"n": "COUNT(*)"}},
                {"id": "out", "type": "sink", "inputs": ["win"]},
                {"id": "loose", "type": "filter", "inputs": ["in"], "where": "user = 'ann'"}""");

        assertThat(preview.failure()).isEmpty();
        assertThat(firstRowOf("win", preview)).last().isEqualTo(5L);
    }

    @Test
    void allFieldsShowBeforeAnInvalidNode() throws IOException {
        Recording preview = preview("5", """
                {"id": "some", "type": "filter", "inputs": ["in"], "where": "user ="},
                {"id": "out", "type": "sink", "inputs": ["some"]}""");

        assertThat(firstRowOf("in", preview)).containsExactly("ann", Instant.ofEpochSecond(1), 1L);
    }

    private Recording preview(String lastAmount, String nodes) throws IOException {
        Files.writeString(
                folder.resolve("in.csv"),
                "user,time,amount\nann,1s,1\nann,2s,2\nann,3s,3\nann,4s,4\nann,5s," + lastAmount);
        Plan plan = new Simulator().plan(PipelineReader.parse("""
                {"nodes": [{"id": "in", "type": "file-source", "path": "in.csv", "eventTime": "time"}, %s]}
                """.formatted(nodes)), folder);
        LooseEnds.readAllFields(plan);
        return new Recorder(plan).record();
    }

    private static List<Object> firstRowOf(String node, Recording run) {
        return run.node(node).orElseThrow().results().row(0).values();
    }
}
