package org.tideline.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PendingFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"true,new", "false,old"})
    void onlyACommitReplacesTheFileAndNothingOfTheDraftIsKept(boolean committed, String content) throws IOException {
        Path file = Files.writeString(folder.toRealPath().resolve("rows.csv"), "old");

        try (PendingFile pending = new PendingFile(file)) {
            pending.stream().write("new".getBytes(UTF_8));
            assertThat(Leftovers.CLAIMED).anyMatch(draft -> draft.startsWith(file.getParent()));
            if (committed) {
                pending.commit();
            }
        }

        assertThat(file).hasContent(content);
        assertThat(folder.toFile().list()).containsExactly("rows.csv");
        assertThat(Leftovers.CLAIMED).noneMatch(draft -> draft.startsWith(file.getParent()));
    }
}
