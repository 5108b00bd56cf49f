package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptCommandTest {
    @TempDir
    Path folder;

    @Test
    void aScriptRunsOnAGivenFileAndSaysWhatItReplaced() throws IOException {
        Path script = Files.writeString(folder.resolve("job.sql"), """
                CREATE TABLE words (word STRING, n INT) WITH ('connector' = 'kafka');
                SELECT UPPER(word) AS word FROM words WHERE n > 1;
                """);
        Path events = Files.writeString(folder.resolve("words.csv"), "word,n\na,1\nb,2\n");

        Call call = Call.of("run", script, "--json", "--input", "words=" + events);

        assertThat(call.jsonLines()).extracting(line -> line.get("row.word")).containsExactly("B");
        assertThat(call.err()).contains("“kafka”");
    }

    @Test
    void aStatementThatIsNotSupportedMakesTheCallWrong() throws IOException {
        Call call = Call.of("run", Files.writeString(folder.resolve("job.sql"), "\nDROP TABLE words"));

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("2", "DROP TABLE");
    }
}
