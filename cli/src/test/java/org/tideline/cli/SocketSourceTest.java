package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.tideline.simulator.kafka.Broker;

/** Lines from a real socket, and what all live runs share. */
class SocketSourceTest extends LiveTestBase {
    @AutoClose
    private final LineServer server = new LineServer();

    SocketSourceTest() throws IOException {}

    @Test
    void aPeerThatClosesEndsTheInputWithItsLastPartialLine() throws Exception {
        Call call = run(
                pipeline(server.source("in", TIMED), COUNTS),
                "\uFEFF" + event("a", 1) + "\r\n\n" + event("a", 2) + "\r" + event("a", 3));

        assertThat(call.status()).isZero();
        assertThat(rows(call, "out", "k", "n")).containsExactly("a 3");
    }

    @Test
    void anEndlessLineAndBytesThatAreNoTextAreOneInvalidRowEach() throws Exception {
        Path pipeline = pipeline(server.source("in", TIMED), ROWS_OUT, INVALID_OUT);
        CompletableFuture<Call> run = CompletableFuture.supplyAsync(() -> Call.of("run", pipeline, "--json"));
        server.send("x".repeat(5_000_000) + "\n");
        server.send(new byte[] {'{', (byte) 0xC3, '}', '\n'});
        server.send(event("é", 1) + "\n");
        server.hangUp();

        assertThat(rows(run.get(), "bad", "line", "reason"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("1 It is longer than 2,000,000 characters"),
                        second -> assertThat(second).startsWith("2 It holds bytes that are not text"));
        assertThat(rows(run.get(), "out", "k")).containsExactly("é");
    }

    @Test
    void linesMayBeCellsOrText() throws Exception {
        Path cells = pipeline(server.source("in", TIMED + ", 'format': 'csv'"), ROWS_OUT, INVALID_OUT);
        Call table = run(cells, "k,t\n'a,b',1700000000\n'two\nlines',1700000001\n'open,1700000002\nc,1700000003\n");
        Call text = run(pipeline(server.source("in", "'format': 'text'"), ROWS_OUT), "the 'tide'\n\n");

        assertThat(rows(table, "out", "k", "t"))
                .containsExactly(
                        "a,b 2023-11-14T22:13:20Z", "two\nlines 2023-11-14T22:13:21Z", "c 2023-11-14T22:13:23Z");
        assertThat(rows(table, "bad", "line")).containsExactly("5");
        assertThat(rows(text, "out", "text")).containsExactly("the \"tide\"", "");
    }

    @Test
    void aHeaderMayBeQuotedButNotPaddedOrInAnotherOrder() throws Exception {
        String cells = "'format': 'csv', 'columns': {'from': 'STRING', 'to': 'STRING'}";
        Path pipeline = pipeline(server.source("in", cells), ROWS_OUT, INVALID_OUT);

        Call quoted = run(pipeline, "'From','To',\nann,bob\n");
        Call swapped = run(pipeline, "to,from\nbob,ann\n");

        assertThat(rows(quoted, "out", "from", "to")).containsExactly("ann bob");
        assertThat(run(pipeline, "from, to\nann, bob\n").err()).contains("spaces after its separators");
        assertThat(rows(run(pipeline, "from, to\nann, bob\n", "--set=in.delimiter=, "), "out", "to"))
                .containsExactly("bob");
        assertThat(swapped.status()).isEqualTo(1);
        assertThat(swapped.out()).isEmpty();
        assertThat(swapped.err()).contains("line 1", "“to,from” has the columns in another order than “from,to”");
    }

    @Test
    void aRecordingWhoseMembersWereSortedIsStillOne() throws Exception {
        Path sorted = Files.writeString(folder.resolve("sorted.jsonl"), """
                {"example":"","tidelineRecording":1}
                {"arrival":5,"offset":1,"partition":0,"payload":"{\\"v\\":1}"}
                """);
        Path pipeline = pipeline(server.source("in", "'columns': {'v': 'BIGINT'}"), ROWS_OUT);

        assertThat(rows(Call.of("run", pipeline, "--json", "--input=in=" + sorted), "out", "v"))
                .containsExactly("1");
    }

    @Test
    void aPackedRecordingReplaysItsWholeLines() throws Exception {
        Path packed = folder.resolve("saved.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write("""
                    {"tidelineRecording":1}
                    {"arrival":5,"partition":0,"offset":1,"payload":"ebb"}
                    {"arrival":6,"partition":0,"offset":2,"payload":"fl""".getBytes(StandardCharsets.UTF_8));
        }
        Path pipeline = pipeline(server.source("in", "'format': 'text'"), ROWS_OUT);

        assertThat(rows(Call.of("run", pipeline, "--json", "--input=in=" + packed), "out", "text"))
                .containsExactly("ebb");
    }

    @Test
    void aValueThatDoesNotFitTheSampleIsInvalidAndNeverMisread() throws Exception {
        Path pipeline = pipeline(server.source("in", "'rows': [{'v': 1, 'in': {'w': [1]}}]"), ROWS_OUT, INVALID_OUT);

        Call call = run(pipeline, "{'v': 2.0, 'new': 1}\n{'v': 2.5}\n{'in': {'w': [0.5]}}\n");

        assertThat(rows(call, "out", "v")).containsExactly("2");
        assertThat(rows(call, "bad", "line")).containsExactly("2", "3");
    }

    @Test
    void aFieldMaySayWhenEventsArriveAndTheyKeepTheirOrder() throws Exception {
        Path pipeline = pipeline(server.source("in", TIMED + ", 'arrivalTime': 't'"), ROWS_OUT, INVALID_OUT);
        Path saved = folder.resolve("saved.jsonl");

        Call call =
                run(pipeline, "?\n" + event("a", 5) + "\n" + event("b", 3) + "\n" + event("c", 9), "--record=" + saved);

        assertThat(call.jsonLines()).extracting(line -> line.get("at")).containsExactly(5000L, 5000L, 5000L, 9000L);
        assertReplays(call, pipeline, "in=" + saved);
    }

    @Test
    void aRefusalAndAResetAreErrors() throws Exception {
        Path pipeline = pipeline(server.source("in", TIMED), ROWS_OUT);
        int closed = Broker.freePort();
        Call refused = Call.of("run", pipeline, "--set", "in.port=" + closed);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("does not take the connection", "nc -lk " + closed);

        try (Running run = new Running(folder, "run", pipeline)) {
            server.send(event("a", 1) + "\n");
            run.awaitRows(1);
            server.reset();
            Call call = run.end();

            assertThat(call.status()).isEqualTo(1);
            assertThat(call.out()).contains("out  k=a");
            assertThat(call.err()).contains("broke off the connection");
        }
    }

    @Test
    void timersFireWhileNothingArrivesAndTwoSourcesReplayTogether() throws Exception {
        try (LineServer other = new LineServer()) {
            String ticking = TIMED + ", 'watermark': {'every': '30ms', 'idleAfter': '70ms'}";
            Path pipeline = pipeline(
                    server.source("left", ticking),
                    "{'id': 'typed', 'type': 'inline-source', 'rows': [%s], 'eventTime': 't'}".formatted(event("t", 1)),
                    other.source("right", ticking),
                    "{'id': 'in', 'type': 'union', 'inputs': ['left', 'typed', 'right']}",
                    COUNTS,
                    "{'id': 'late', 'type': 'sink', 'inputs': ['win.late']}",
                    "{'id': 'wall', 'type': 'window', 'inputs': ['in'], 'time': 'processing',"
                            + " 'window': {'kind': 'sliding', 'size': '1h', 'slide': '1h'}, 'emitEvery': '40ms', 'aggregates': {'n': 'COUNT(*)'}}",
                    "{'id': 'file', 'type': 'sink', 'inputs': ['wall'], 'path': 'wall.csv'}",
                    "{'id': 'walls', 'type': 'sink', 'inputs': ['wall']}");
            String left = "left=" + folder.resolve("left.jsonl");
            String right = "right=" + folder.resolve("right.jsonl");
            try (Running run = new Running(folder, "run", pipeline, "--json", "--record", left, "--record", right)) {
                Random random = new Random(3);
                for (int index = 0; index < 300; index++) {
                    (random.nextBoolean() ? server : other)
                            .send(event("k" + index % 3, index + random.nextInt(20)) + "\n");
                    Thread.sleep(index % 50 == 0 ? 120 : random.nextInt(3));
                }
                server.send(event("last", 1000) + "\n" + event("beyond", 2000) + "\n");
                run.awaitOutput("\"last\"");
                Call call = run.interrupt();

                assertThat(call.err()).contains("303 events");
                String written = Files.readString(folder.resolve("wall.csv"));
                assertReplays(call, pipeline, left, right);
                assertThat(folder.resolve("wall.csv")).hasContent(written);
            }
        }
    }

    @Test
    void drainingFiresTheOpenWindows() throws Exception {
        Path pipeline = pipeline(server.source("in", TIMED), COUNTS);
        Path saved = folder.resolve("saved.jsonl");
        try (Running run = new Running(folder, "run", pipeline, "--json", "--drain", "--record", saved)) {
            server.send(event("a", 1) + "\n" + event("b", 11) + "\n");
            run.awaitRows(1);
            Call call = run.interrupt();

            assertThat(rows(call, "out", "k")).containsExactly("a", "b");
            assertReplays(call, pipeline, "in=" + saved);
        }
    }

    @Test
    void aRecordingThatReachesItsLimitReplaysToTheStartOfTheRun() throws Exception {
        Path pipeline = pipeline(server.source("in", TIMED), COUNTS);
        Path saved = folder.resolve("saved.jsonl");
        String events = IntStream.range(0, 500)
                .mapToObj(second -> event("a", second) + "\n")
                .collect(Collectors.joining());

        Call call = run(pipeline, events, "--record=" + saved, "--record-limit=10KiB");
        Call replay = Call.of("run", pipeline, "--json", "--input=in=" + saved);

        assertThat(call.jsonLines()).hasSize(50);
        assertThat(call.err()).contains("The recording has reached");
        assertThat(replay.jsonLines()).hasSize(8);
        assertThat(call.out()).startsWith(replay.out());
        assertThat(Call.of("run", pipeline, "--record", saved).err()).contains("saved.jsonl exists");
    }

    @Test
    void aSourceWithoutFieldsGetsThemFromARecordingWhichIsAnEventFileToo() throws Exception {
        Path pipeline = pipeline(server.source("in", "'eventTime': 't'"), COUNTS);
        Path saved = folder.resolve("saved.jsonl");
        assertThat(Call.of("check", pipeline).err()).contains("fields are not known yet", "tideline record");

        CompletableFuture<Call> recording =
                CompletableFuture.supplyAsync(() -> Call.of("record", pipeline, "-o", saved, "--limit", 2));
        server.send(event("a", 5) + "\n" + event("a", 1) + "\n" + event("a", 9) + "\n");

        assertThat(recording.get().err()).contains("Recorded 2 records");
        assertThat(Call.of("check", pipeline, "--set", "in.recording=saved.jsonl")
                        .out())
                .contains("k STRING");
        assertThat(Call.of("inspect", saved, "--time", "payload.t", "--json").out())
                .contains("\"rows\":2", "\"outOfOrder\":1");
    }

    @Test
    void aRecordingThatWasCutOffReplaysItsWholeLinesAndADamagedOneIsNamed() throws Exception {
        Path pipeline = pipeline(server.source("in", TIMED), ROWS_OUT);
        Path saved = folder.resolve("saved.jsonl");
        run(pipeline, event("a", 1) + "\n" + event("b", 2) + "\n", "--record=" + saved);
        String whole = Files.readString(saved);

        Files.writeString(saved, whole.substring(0, whole.indexOf("\\\"b")));
        assertThat(rows(Call.of("run", pipeline, "--json", "--input=in=" + saved), "out", "k"))
                .containsExactly("a");
        Files.writeString(saved, whole.replace("\"offset\":2", "\"offset\":two"));
        assertThat(Call.of("run", pipeline, "--input=in=" + saved).err()).contains("saved.jsonl, line 4");
    }

    @Test
    void columnsAddToARecordingsFieldsButAReplayHasThoseOfItsRun() throws Exception {
        Path pipeline = pipeline(server.source("in", "'columns': {'v': 'DOUBLE'}"), ROWS_OUT);
        Path saved = folder.resolve("saved.jsonl");
        Path sample = Files.writeString(folder.resolve("sample.jsonl"), """
                {"tidelineRecording":1}
                {"arrival":5,"partition":0,"offset":1,"payload":"{\\"v\\":1,\\"w\\":2}"}
                """);

        assertReplays(run(pipeline, "{'v': 1, 'w': 2}\n", "--record=" + saved), pipeline, "in=" + saved);

        assertThat(Call.of("check", pipeline, "--input=in=" + sample).out()).contains("v DOUBLE, w BIGINT");
        assertThat(Call.of("check", pipeline, "--input=in=" + saved, "--set=in.columns=null")
                        .out())
                .contains("v BIGINT, w BIGINT");
        assertThat(Call.of("check", pipeline, "--set=in.columns={\"a.b\": \"STRING\"}")
                        .err())
                .contains("may be nested");
    }

    @Test
    void anyEventFileCanStandInForALiveSource() throws Exception {
        Path file = Files.writeString(folder.resolve("in.csv"), "k,t\na,1000\n");

        Call call = Call.of("run", pipeline(server.source("in", TIMED), COUNTS), "--json", "--input=in=" + file);

        assertThat(rows(call, "out", "k", "n")).containsExactly("a 1");
    }

    @Test
    void noCommandButRunAndRecordOpensAConnection() throws Exception {
        String kafka = "'servers': '127.0.0.1:" + server.port() + "', 'topic': 'clicks'";
        String sample =
                "'eventTime': 't', 'rows': [%s, %s, %s]".formatted(event("a", 1), event("a", 15), event("a", 2));
        Path pipeline = pipeline(
                server.source("lines", sample),
                "{'id': 'in', 'type': 'kafka-source', %s, %s}".formatted(kafka, sample),
                COUNTS,
                "{'id': 'topic', 'type': 'kafka-sink', 'inputs': ['win'], %s}".formatted(kafka));

        for (String command : List.of("check", "explain", "tune", "state", "render -o " + folder.resolve("run.svg"))) {
            Call call = Call.of(ArrayUtils.add(Stream.of(command.split(" ", 3)).toArray(), pipeline));
            assertThat(call.status()).as(command + ": " + call.err()).isZero();
        }
        assertThat(server.wasCalled()).isFalse();
    }

    @Test
    void kafkasClassesAreNotLoadedUntilARunConnectsToIt() throws Exception {
        Path pipeline = pipeline(
                "{'id': 'in', 'type': 'inline-source', 'rows': [{'k': 1}]}",
                "{'id': 'out', 'type': 'kafka-sink', 'inputs': ['in'], 'servers': '127.0.0.1:%d', 'topic': 'a'}"
                        .formatted(server.port()));

        try (Running run = new Running(
                folder, Map.of("JAVA_TOOL_OPTIONS", "-verbose:class"), "run", pipeline, "--kafka-to-screen")) {
            assertThat(run.end().out()).contains("KafkaSinkType", "out: 1 row").doesNotContain(" org.apache.kafka");
        }
    }

    private Call run(Path pipeline, String text, String... options) throws Exception {
        Object[] command = Stream.concat(Stream.of("run", pipeline, "--json"), Stream.of(options))
                .toArray();
        CompletableFuture<Call> run = CompletableFuture.supplyAsync(() -> Call.of(command));
        server.send(text);
        server.hangUp();
        return run.get();
    }
}
