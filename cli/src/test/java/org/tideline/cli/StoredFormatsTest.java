package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a released Tideline stored goes on to the same rows. If this fails, migrate the format: the files stay. */
class StoredFormatsTest {
    private static final Path RELEASE = Path.of("src/test/resources/stored/format-1");

    @ParameterizedTest
    @CsvSource({"savepoint,fs", "savepoint,rocksdb", "rocksdb-checkpoint,rocksdb", "rocksdb-checkpoint,memory"})
    void aStoredJobGoesOn(String stored, String backend) {
        Path pipeline = RELEASE.resolve("pipeline.json");

        Call resumed =
                Call.of("run", pipeline, "--json", "--backend", backend, "--from-savepoint", RELEASE.resolve(stored));

        assertThat(resumed.err()).containsPattern("Restored .* go on after event 2\\d");
        assertThat(resumed.out()).isEqualTo(Call.of("run", pipeline, "--json").out());
    }
}
