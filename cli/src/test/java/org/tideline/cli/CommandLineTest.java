package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.tideline.samples.Samples;

class CommandLineTest {
    @TempDir
    Path folder;

    private Path sample;

    @BeforeEach
    void saveTheSample() throws IOException {
        sample = Files.writeString(folder.resolve("clicks.json"), Samples.first());
    }

    @Test
    void runPrintsTablesAndASummary() {
        Call call = Call.of("run", sample);

        assertThat(call.status()).isZero();
        assertThat(call.out()).containsPattern("13 s +ann +0 s +10 s +9\n").contains("too-late: 1 row");
        assertThat(call.err()).contains("21 events, 13 firings, 0 late rows dropped, 0 windows still open");
    }

    @Test
    void theSampleDoesWhatItsDescriptionSays() {
        assertThat(Call.of("run", sample, "--json").jsonLines())
                .filteredOn(line -> (Long) line.get("time") < 10_000)
                .map(line -> line.get("at") + " " + line.get("sink") + " " + line.get("row.user"))
                .containsExactly(
                        "13000 totals ann",
                        "13000 totals bob",
                        "13000 totals cy",
                        "14500 totals ann",
                        "27000 too-late bob");
    }

    @Test
    void setOverridesAProperty() {
        Call call = Call.of("run", sample, "--json", "--set", "clicks.watermark.delay=30s");

        assertThat(call.jsonLines()).map(line -> line.get("sink")).containsOnly("totals");
    }

    @Test
    void inputReadsAFileInPlaceOfTypedEvents() throws IOException {
        Path events = Files.writeString(
                folder.resolve("monday.csv"), "user,time,arrival,amount\ndee,1s,2s,40\ndee,3s,4s,2\n");

        assertThat(Call.of("run", sample, "--json", "--input", "clicks=" + events)
                        .jsonLines())
                .map(line -> line.get("row.total"))
                .containsExactly(42L);
    }

    @Test
    void aFailedRunLeavesTheEarlierFileAndPrintsNoRows() throws IOException {
        Path earlier = Files.writeString(folder.resolve("out.csv"), "precious");

        Call call = Call.of(
                "run",
                sample,
                "--json",
                "--set",
                "totals.path=out.csv",
                "--set",
                "per-10s.aggregates.total=SUM(1 / (amount - 8))");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("per-10s", "line 12");
        assertThat(earlier).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("clicks.json", "out.csv");
    }

    @Test
    void checkListsFieldsAndWritesNothing() {
        Call call = Call.of("check", sample, "--set", "totals.path=out.csv");

        assertThat(call.status()).isZero();
        assertThat(call.out()).contains("user STRING, window_start TIMESTAMP, window_end TIMESTAMP, total BIGINT");
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnu SAMPLE                       | “run”
            run                              | PIPELINE
            run SAMPLE --jsno                | --json
            run SAMPLE --backend rockdb      | rocksdb
            run SAMPLE --parallelism many    | many
            run SAMPLE --set click.bounded=1 | “clicks”
            run SAMPLE --set clicks=1        | clicks.watermark.delay
            run SAMPLE --input totals=a.csv  | not a source
            check absent.json                | absent.json
            open absent.json                 | absent.json
            """)
    void aWrongCallSaysWhatIsWrong(String line, String mention) {
        Call call = Call.of(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("SAMPLE") ? sample : word)
                .toArray());

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(mention);
    }

    @ParameterizedTest
    @FieldSource("org.tideline.cli.Tideline#SUBCOMMANDS")
    void eachCommandHasHelpWithExamples(String command) {
        assertThat(Call.of(command, "--help").out()).contains("Examples:", "  tideline " + command + " ");
    }

    @Test
    void usersTextCannotSteerTheTerminal() {
        Call call = Call.of(
                "run",
                sample,
                "--set",
                "clicks.rows=[{\"user\":\"\\u001b[2J\",\"time\":1,\"arrival\":1,\"amount\":1}]");

        assertThat(call.out()).contains("\\u001b[2J").doesNotContain("\u001b");
    }

    @ParameterizedTest
    @CsvSource({"No space left on device,1", "Broken pipe,0"})
    void rowsThatCannotBePrintedFailTheRunUnlessTheirReaderHasLeft(String cause, int status) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(cause);
            }
        };

        assertThat(Tideline.execute(failing, OutputStream.nullOutputStream(), "run", sample.toString()))
                .isEqualTo(status);
        assertThat(Tideline.execute(failing, OutputStream.nullOutputStream(), "run", sample.toString(), "--json"))
                .isEqualTo(status);
    }

    @Test
    void aFileIsNoCheckpointFolder() {
        assertThat(Call.of("run", sample, "--checkpoint-every", "3s", "--checkpoint-dir", sample)
                        .err())
                .contains("a file stands where a folder is needed");
    }
}
