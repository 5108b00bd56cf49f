package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.tideline.simulator.kafka.Broker;

/** Writing to topics of a real broker. */
class KafkaSinkTest extends LiveTestBase {
    private final Broker broker = Broker.shared();

    @Test
    void rowsBecomeJsonRecordsWithTheirKindOfChange() throws Exception {
        String topic = broker.newTopic(1);
        Path pipeline = pipeline(
                "{'id': 'events', 'type': 'inline-source', 'rows': [%s, %s], 'eventTime': 't'}"
                        .formatted(event("é", 1), event("é", 2)),
                "{'id': 'keyed', 'type': 'key-by', 'inputs': ['events'], 'key': 'k'}",
                "{'id': 'in', 'type': 'aggregate', 'inputs': ['keyed'], 'aggregates': {'n': 'COUNT(*)'}}",
                sink(topic, ", 'key': 'k', 'timestamp': 'event-time', 'client': {'compression.type': 'zstd'}"));

        assertThat(Call.of("run", pipeline, "--kafka-to-screen", "--json").jsonLines())
                .hasSize(3);
        assertThat(broker.read(topic)).isEmpty();
        Call call = Call.of("run", pipeline, "--json");

        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("Wrote 3 rows to the topic");
        assertThat(broker.read(topic))
                .extracting(record -> record.key() + " " + record.timestamp() + " "
                        + record.value().replace('"', '\''))
                .containsExactly(
                        "é 1000 {'op':'+I','k':'é','n':1}",
                        "é 1000 {'op':'-U','k':'é','n':1}",
                        "é 2000 {'op':'+U','k':'é','n':2}");
    }

    @Test
    void aFileThatMakesTheRunStartAgainRepeatsNoRow() throws Exception {
        String topic = broker.newTopic(1);
        Files.writeString(folder.resolve("in.csv"), "v,text\n" + "1,some words\n".repeat(30_000) + "0.5,last\n");

        Call.of("run", pipeline("{'id': 'in', 'type': 'file-source', 'path': 'in.csv'}", sink(topic, "")));

        assertThat(broker.values(topic)).hasSize(30_001).startsWith("{\"v\":1.0,\"text\":\"some words\"}");
    }

    @Test
    void aRowThatCannotBeDeliveredFailsTheRun() throws Exception {
        String topic = broker.newTopic(1, Map.of("max.message.bytes", "500"));
        String source = "{'id': 'in', 'type': 'inline-source', 'rows': [{'text': '%s'}]}".formatted("x".repeat(1000));

        Call call = Call.of("run", pipeline(source, sink(topic, "")));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("too large for a record");
    }

    @Test
    void aKillLosesNoRowAndACleanStopRepeatsNone() throws Exception {
        String from = broker.newTopic(1);
        String to = broker.newTopic(1);
        Path state = folder.resolve("state");
        Path pipeline = pipeline(
                "{'id': 'in', 'type': 'kafka-source', 'servers': '%s', 'topic': '%s', 'columns': {'n': 'BIGINT'}}"
                        .formatted(broker.plain, from),
                sink(to, ""));
        Object[] command = {"run", pipeline, "--checkpoint-dir", state, "--resume", "--checkpoint-every"};

        broker.send(from, 0, numbers(0, 100));
        try (Running stopped = new Running(folder, ArrayUtils.add(command, "50ms"))) {
            stopped.await("100 records", () -> broker.read(to).size() == 100);
            stopped.interrupt();
        }
        broker.send(from, 0, numbers(100, 200));
        try (Running killed = new Running(folder, ArrayUtils.add(command, "3650d"))) {
            killed.await("200 records", () -> broker.read(to).size() >= 200);
            killed.kill();
        }
        assertThat(broker.values(to)).containsExactly(written(0, 200));
        broker.send(from, 0, numbers(200, 300));

        try (Running resumed = new Running(folder, ArrayUtils.add(command, "50ms"))) {
            resumed.await("400 records", () -> broker.read(to).size() >= 400);
            resumed.interrupt();
        }

        assertThat(broker.values(to)).containsExactly(ArrayUtils.addAll(written(0, 200), written(100, 300)));
    }

    private static String[] numbers(int from, int until) {
        return IntStream.range(from, until)
                .mapToObj(number -> "{'n':" + number + "}")
                .toArray(String[]::new);
    }

    private static String[] written(int from, int until) {
        return Stream.of(numbers(from, until))
                .map(value -> value.replace('\'', '"'))
                .toArray(String[]::new);
    }

    private String sink(String topic, String more) {
        return "{'id': 'out', 'type': 'kafka-sink', 'inputs': ['in'], 'servers': '%s', 'topic': '%s'%s}"
                .formatted(broker.plain, topic, more);
    }
}
