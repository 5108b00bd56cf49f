package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.samples.Samples;

class StateCommandTest {
    @TempDir
    Path folder;

    @Test
    void theTableKeepsTheFiguresApart() throws IOException {
        assertThat(state().out())
                .containsPattern("hashmap \\+ jobmanager +hashmap \\+ filesystem +rocksdb, incremental")
                .containsPattern("Memtables, peak +– +– +[\\d.]+ KiB")
                .contains("measured with one every 5s", "Use fs.");
    }

    @Test
    void jsonTellsWhereTheHeapDied() throws IOException {
        PropertyTree json =
                state("--json", "--set", "settings.heapBudget=1KiB").jsonLines().get(0);
        assertThat(json.get("advice.backend")).isEqualTo("rocksdb");
        assertThat(json.get("backends.fs.failure")).asString().contains("heapBudget");
        assertThat(json.get("backends.rocksdb.events")).isEqualTo(21L);
        assertThat(json.get("backends.rocksdb.failure")).isNull();
    }

    private Call state(String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("clicks.json"), Samples.first());
        return Call.of(
                Stream.concat(Stream.of("state", file), Stream.of(options)).toArray());
    }
}
