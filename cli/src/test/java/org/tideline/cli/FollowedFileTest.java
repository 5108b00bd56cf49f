package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Files that grow, shrink and are replaced while they are read. */
class FollowedFileTest extends LiveTestBase {
    private static final String SOURCE =
            "{'id': 'in', 'type': 'file-source', 'path': '%s', 'follow': true, 'eventTime': 't'}";

    @Test
    void itWaitsForTheRestOfALineAndFollowsTruncationAndRotation() throws Exception {
        Path log = Files.writeString(folder.resolve("log.csv"), "k;t\r\na;1000\r\nb;20");
        Path pipeline = pipeline(SOURCE.formatted("log.csv"), ROWS_OUT);
        Path saved = folder.resolve("saved.jsonl");

        try (Running run = new Running(folder, "run", pipeline, "--json", "--record", saved)) {
            run.awaitRows(1);
            append(log, "00\r\n");
            run.awaitRows(2);
            Files.writeString(log, "emptied and longer than before;3000\r\n");
            run.awaitRows(3);
            Path old = Files.move(log, folder.resolve("log.csv.1"));
            Files.createFile(log);
            append(old, "straggler;4000");
            append(log, "k;t\r\nrotated;5000\r\nhalf;6");
            run.awaitRows(5);
            Call call = run.interrupt();

            assertThat(call.jsonLines())
                    .extracting(line -> line.get("time"))
                    .containsExactly(1000L, 2000L, 3000L, 4000L, 5000L);
            assertThat(call.err()).contains("was truncated", "was replaced", "Line 3 has no line break yet");
            Files.delete(log);
            assertReplays(call, pipeline, "in=" + saved);
        }
    }

    @Test
    void aResumedRunGoesOnAfterItsLastLineUnlessTheFileIsAnother() throws Exception {
        Path log = Files.writeString(folder.resolve("log.jsonl"), line("a", 1), StandardCharsets.UTF_16);
        Object[] command = {
            "run",
            pipeline(SOURCE.formatted("log.jsonl"), ROWS_OUT),
            "--json",
            "--checkpoint-dir",
            folder.resolve("state"),
            "--resume"
        };

        for (String key : List.of("a", "b")) {
            try (Running run = new Running(folder, command)) {
                run.awaitRows(1);
                assertThat(rows(run.interrupt(), "out", "k")).containsExactly(key);
            }
            Files.writeString(log, line("b", 2), StandardCharsets.UTF_16BE, StandardOpenOption.APPEND);
        }
        Files.writeString(log, line("x", 1) + line("y", 2) + line("z", 3));
        Call replaced = Call.of(command);

        assertThat(replaced.status()).isEqualTo(1);
        assertThat(replaced.err()).contains("no longer has the line 2");
    }

    @Test
    void aFileWithOnlyItsHeaderLearnsItsTimesFromItsFirstEvent() throws Exception {
        Path log = Files.writeString(folder.resolve("log.csv"), "k,t\n");

        try (Running run = new Running(folder, "run", pipeline(SOURCE.formatted("log.csv"), ROWS_OUT), "--json")) {
            run.awaitNews("Following");
            append(log, "a,1700000000\n");
            run.awaitRows(1);

            assertThat(rows(run.interrupt(), "out", "t")).containsExactly("2023-11-14T22:13:20Z");
        }
    }

    @Test
    void aQuotedCellMaySpanLinesAndARunResumesAfterItsLast() throws Exception {
        Path log = Files.writeString(folder.resolve("log.csv"), "t,k\n1000,a\n2000,\"b\n\n");
        Path pipeline = pipeline(SOURCE.formatted("log.csv"), ROWS_OUT);
        Path saved = folder.resolve("saved.jsonl");
        Path state = folder.resolve("state");

        try (Running run =
                new Running(folder, "run", pipeline, "--json", "--checkpoint-dir", state, "--record", saved)) {
            run.awaitRows(1);
            append(log, "3000,\"\"c\"\"\nd\"\n");
            run.awaitRows(2);
            Call call = run.interrupt();

            assertThat(rows(call, "out", "k")).containsExactly("a", "b\n\n3000,\"c\"\nd");
            assertReplays(call, pipeline, "in=" + saved);
        }
        append(log, "4000,e\n");
        try (Running run = new Running(folder, "run", pipeline, "--json", "--checkpoint-dir", state, "--resume")) {
            run.awaitRows(1);
            assertThat(rows(run.interrupt(), "out", "k")).containsExactly("e");
        }
    }

    @Test
    void aQuoteThatIsNeverClosedCostsOnlyItsLine() throws Exception {
        String many = "2000,b\n".repeat(1200);
        Files.writeString(folder.resolve("log.csv"), "t,k\n1000,a\n1000,\"stray\n" + many + "3000,\"again\n\n4000,z\n");

        try (Running run =
                new Running(folder, "run", pipeline(SOURCE.formatted("log.csv"), ROWS_OUT, INVALID_OUT), "--json")) {
            run.awaitRows(1202);
            run.awaitNews("Line 1204 opens a quotation mark");
            Call call = run.interrupt();

            assertThat(rows(call, "bad", "line")).containsExactly("3", "1204");
            assertThat(rows(call, "out", "k")).hasSize(1202).endsWith("b", "z");
        }
    }

    @Test
    void whatIsNotLinesCannotBeFollowed() throws IOException {
        Files.writeString(folder.resolve("all.json"), "[\n" + line("a", 1) + "]");

        assertThat(Call.of("run", pipeline(SOURCE.formatted("all.json"), ROWS_OUT))
                        .err())
                .contains("cannot be followed");
        assertThat(Call.of("run", pipeline(SOURCE.formatted("-"), ROWS_OUT)).err())
                .contains("use a socket-source");
    }

    private static String line(String key, long second) {
        return event(key, second).replace('\'', '"') + "\n";
    }

    private static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
    }
}
