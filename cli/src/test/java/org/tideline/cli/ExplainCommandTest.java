package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.samples.Samples;

class ExplainCommandTest {
    @TempDir
    Path folder;

    @Test
    void aLineGetsItsStoryAndBothRemedies() throws IOException {
        assertThat(explain("--line", "16").out().lines())
                .containsExactly(
                        "At “per-10s”:",
                        "Why is bob’s event from 5.5 s too late?",
                        "  It arrived at 27 s, when the watermark was 23.999 s.",
                        "  Its window [0 s, 10 s) ended at 13 s and was cleared at 16.5 s, when bob’s event from 16 s (line 10) moved the watermark to 13.999 s.",
                        "  It left by the late output, to “too-late”.",
                        "  → Keep it: set allowed lateness to 14.001s",
                        "  → Keep it: set the watermark delay of “clicks” to 13.001s",
                        "");
    }

    @Test
    void aWindowNamesTheRowsInItAndThoseThatMissedIt() throws IOException {
        assertThat(explain("--window", "bob@3s").out())
                .contains(
                        "It holds 2 rows: 3 s (line 2), 8.5 s (line 5).",
                        "1 row came too late for it: 5.5 s (line 16).");
    }

    @Test
    void withNeitherItDiagnosesTheRun() throws IOException {
        assertThat(explain().out()).startsWith("The run falls into none");
        assertThat(explain("--set", "clicks.bounded=false").out())
                .contains("never close", "an event from 42 s or later");
    }

    @ParameterizedTest
    @CsvSource({
        "--line,99,line 99",
        "--window,bbo@3s,“bob”",
        "--window,bob@900s,900 s",
        "--window,bob@soon,soon",
        "--node,per10s,per-10s"
    })
    void whatIsNotThereIsRefused(String option, String value, String mention) throws IOException {
        Call call = explain(option, value);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(mention);
    }

    private Call explain(String... options) throws IOException {
        Path sample = Files.writeString(folder.resolve("clicks.json"), Samples.first());
        return Call.of(
                Stream.concat(Stream.of("explain", sample), Stream.of(options)).toArray());
    }
}
