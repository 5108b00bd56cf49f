package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.tideline.simulator.kafka.Broker;

/** Reading topics of a real broker. */
class KafkaSourceTest extends LiveTestBase {
    private static final String TO_END = ", 'stopAt': 'end'";

    private final Broker broker = Broker.shared();

    @Test
    void theSlowestPartitionHoldsTheWatermarkBackUntilItIsHeardFrom() throws Exception {
        String topic = broker.newTopic(2);
        broker.send(topic, 0, event("a", 1), event("a", 25));
        Path pipeline = pipeline(source(topic, TIMED), COUNTS, "{'id': 'all', 'type': 'sink', 'inputs': ['in']}");
        Path saved = folder.resolve("saved.jsonl");

        try (Running run = new Running(folder, "run", pipeline, "--json", "--record", saved)) {
            run.awaitRows(2);
            broker.send(topic, 1, event("a", 2), event("b", 12));
            run.awaitRows(5);
            Call call = run.interrupt();

            assertThat(call.status()).as(call.err()).isZero();
            assertThat(rows(call, "out", "k", "n")).containsExactly("a 2");
            assertThat(call.err()).contains("Reading 2 partitions", "0 late rows", "2 windows", "--drain");
            assertReplays(call, pipeline, "in=" + saved);
        }
        assertThat(broker.admin().listGroups().all().get()).isEmpty();
    }

    @Test
    void anIdlePartitionIsLeftOutAndANewOneIsReadFromItsStart() throws Exception {
        String topic = broker.newTopic(2);
        broker.send(topic, 0, event("a", 1), event("a", 15));
        Path pipeline = pipeline(source(topic, TIMED + ", 'watermark': {'idleAfter': '1s'}"), COUNTS);
        Path saved = folder.resolve("saved.jsonl");

        try (Running run = new Running(folder, "run", pipeline, "--json", "--record", saved)) {
            run.awaitRows(1);
            broker.admin()
                    .createPartitions(Map.of(topic, NewPartitions.increaseTo(3)))
                    .all()
                    .get();
            broker.awaitPartitions(topic, 3);
            broker.send(topic, 2, event("a", 16), event("a", 21));
            run.awaitRows(2);
            Call call = run.interrupt();

            assertThat(rows(call, "out", "k", "n")).containsExactly("a 1", "a 2");
            assertThat(call.err()).contains("has grown to 3 partitions");
            assertReplays(call, pipeline, "in=" + saved);
        }
    }

    @Test
    void theRecordsOwnPartsAreFieldsAndItsTimestampCanBeTheEventTime() throws Exception {
        String topic = broker.newTopic(2);
        broker.send(List.of(
                Broker.record(topic, 1, 1_500_000_000L, "é\"", "{'v': 1,\r\n 'kafka_offset': 99}"),
                Broker.record(topic, 1, 1_500_000_007L, null, "{}")));

        Call call = run(topic, "'columns': {'v': 'BIGINT'}, 'metadata': true, 'eventTime': 'kafka_timestamp'" + TO_END);

        assertThat(rows(call, "out", "v", "kafka_key", "kafka_partition", "kafka_offset"))
                .containsExactly("1 é\" 1 0", "null null 1 1");
        assertThat(call.jsonLines())
                .extracting(line -> line.get("time"))
                .containsExactly(1_500_000_000L, 1_500_000_007L);
    }

    @Test
    void itStartsAtTheEarliestTheLatestOrATime() throws Exception {
        String topic = broker.newTopic(2);
        broker.send(List.of(
                Broker.record(topic, 0, 1000L, null, event("old", 1)),
                Broker.record(topic, 0, 5000L, null, event("new", 5)),
                Broker.record(topic, 1, 2000L, null, event("older", 2))));
        String from = TIMED + TO_END + ", 'startFrom': ";

        assertThat(rows(run(topic, from + "'earliest'"), "out", "k")).containsExactlyInAnyOrder("old", "new", "older");
        assertThat(rows(run(topic, from + "'time', 'startTime': '1970-01-01 00:00:03'"), "out", "k"))
                .containsExactly("new");
        assertThat(run(topic, from + "'latest'").err()).contains("0 events");
    }

    @Test
    void whatIsNotAnEventIsAnInvalidRowAndCostsNoOther() throws Exception {
        String topic = broker.newTopic(1);
        broker.send(
                topic,
                0,
                "hello",
                null,
                "",
                "[1]",
                "{'k': 'cut",
                event("a", 1),
                event("b", 1) + event("c", 1),
                "{'k': 'd'}");
        broker.send(List.of(new ProducerRecord<>(topic, new byte[] {0, 0, (byte) 0xFF, 2})));
        broker.send(topic, 0, event("z", 2));
        Path pipeline = pipeline(source(topic, TIMED + TO_END), ROWS_OUT, INVALID_OUT);
        Path saved = folder.resolve("saved.jsonl");

        Call call = Call.of("run", pipeline, "--json", "--record", saved);

        assertThat(rows(call, "out", "k")).containsExactly("a", "z");
        assertThat(rows(call, "bad", "line")).containsExactly("0", "1", "2", "3", "4", "6", "7", "8");
        assertThat(call.out()).contains("tombstone", "not one JSON object", "binary formats", "\"text\":\"hello\"");
        assertReplays(call, pipeline, "in=" + saved);

        Call unwired = run(topic, TIMED + TO_END);
        assertThat(unwired.status()).isEqualTo(1);
        assertThat(unwired.err()).contains("Topic “" + topic + "”, partition 0, offset 0:", "in.invalid");
    }

    @Test
    void itPassesOverAbortedTransactionsAndEndsThoughTheLastOffsetHasNoRecord() throws Exception {
        String topic = broker.newTopic(1);
        try (KafkaProducer<String, byte[]> producer = broker.producer(Map.of("transactional.id", topic))) {
            producer.initTransactions();
            for (String key : List.of("kept", "aborted", "last")) {
                producer.beginTransaction();
                producer.send(Broker.record(topic, 0, null, null, event(key, 1)))
                        .get();
                Runnable ending = key.equals("aborted") ? producer::abortTransaction : producer::commitTransaction;
                ending.run();
            }
        }
        try (KafkaProducer<String, byte[]> next = broker.producer(Map.of("transactional.id", topic))) {
            // This returns only once the last marker is written.
            next.initTransactions();
        }

        Call call = run(topic, TIMED + TO_END + ", 'metadata': true");

        assertThat(rows(call, "out", "k", "kafka_offset")).containsExactly("kept 0", "last 4");
    }

    @Test
    void itReadsACompactedTopicAcrossItsGaps() throws Exception {
        String topic = broker.newTopic(
                1, Map.of("cleanup.policy", "compact", "segment.ms", "1", "min.cleanable.dirty.ratio", "0"));
        for (String key : List.of("a", "b", "b", "b", "c")) {
            broker.send(List.of(Broker.record(topic, 0, null, key, event(key, 1))));
            Thread.sleep(3);
        }
        while (broker.read(topic).size() > 3) {
            Thread.sleep(100);
        }

        Call call = run(topic, TIMED + TO_END + ", 'metadata': true");

        assertThat(rows(call, "out", "k", "kafka_offset")).containsExactly("a 0", "b 3", "c 4");
    }

    @Test
    void aResumedRunGoesOnFromItsOffsetsAndItsOpenWindowsUnlessRecordsWereLost() throws Exception {
        String topic = broker.newTopic(2);
        broker.send(topic, 0, event("a", 1), event("a", 11));
        broker.send(topic, 1, event("a", 12));
        Path file = folder.resolve("counts.csv");
        Path pipeline = pipeline(
                source(topic, TIMED + ", 'watermark': {'idleAfter': '1min'}"),
                COUNTS,
                "{'id': 'file', 'type': 'sink', 'inputs': ['win'], 'path': 'counts.csv'}");
        Object[] command = {
            "run", pipeline, "--json", "--backend=rocksdb", "--checkpoint-dir", folder.resolve("state"), "--resume"
        };

        try (Running first = new Running(folder, command)) {
            first.awaitRows(1);
            first.await(
                    "the file",
                    () -> Files.exists(file) && Files.readAllLines(file).size() == 2);
            assertThat(first.interrupt().err()).contains("checkpoint after 3 events");
        }
        broker.send(topic, 0, event("a", 13), event("a", 21));
        broker.send(topic, 1, event("a", 22));
        try (Running second = new Running(folder, command)) {
            second.awaitRows(1);
            assertThat(rows(second.interrupt(), "out", "n")).containsExactly("3");
        }
        assertThat(Files.readAllLines(file))
                .extracting(line -> line.replaceAll(".*,", ""))
                .containsExactly("n", "1", "3");

        broker.send(topic, 1, event("a", 23), event("a", 24));
        broker.admin()
                .deleteRecords(Map.of(new TopicPartition(topic, 1), RecordsToDelete.beforeOffset(3)))
                .all()
                .get();
        Call lost = Call.of(command);
        assertThat(lost.status()).isEqualTo(1);
        assertThat(lost.err()).contains("partition 1 no longer has the offset 2");
    }

    @Test
    void itOutlastsARestartOfTheBrokerButNotItsLoss() throws Exception {
        String topic = broker.newTopic(1);
        String copy = broker.newTopic(1);
        broker.send(topic, 0, event("before", 1));
        String sink =
                "{'id': 'copy', 'type': 'kafka-sink', 'inputs': ['in'], 'servers': '%s', 'topic': '%s', 'timeout': '%%s'}"
                        .formatted(broker.plain, copy);
        Path patient = pipeline(source(topic, TIMED + ", 'timeout': '2min'"), ROWS_OUT, sink.formatted("2min"));
        Path hasty = pipeline(source(topic, TIMED + ", 'timeout': '5s'"), ROWS_OUT);

        try (Running waiting = new Running(folder, "run", patient, "--json")) {
            waiting.awaitRows(1);
            try (LineServer lines = new LineServer();
                    Running writing =
                            new Running(folder, "run", pipeline(lines.source("in", TIMED), sink.formatted("5s")));
                    Running failing = new Running(folder, "run", hasty, "--json")) {
                failing.awaitRows(1);
                writing.awaitNews("Connected");
                broker.stop();
                try {
                    lines.send(event("undelivered", 1) + "\n");
                    assertThat(writing.end().err()).contains("Topic “" + copy + "”: No broker answered");
                    Call failed = failing.end();
                    assertThat(failed.status()).isEqualTo(1);
                    assertThat(failed.err()).contains("No broker answered at " + broker.plain + " within 5s");
                    waiting.awaitNews("do not answer");
                } finally {
                    broker.start();
                }
            }
            broker.awaitPartitions(topic, 1);
            broker.send(topic, 0, event("after", 2));
            waiting.awaitRows(2);
            waiting.awaitNews("answer again");

            assertThat(rows(waiting.interrupt(), "out", "k")).containsExactly("before", "after");
            assertThat(broker.values(copy)).hasSize(2);
        }
    }

    @Test
    void aTopicThatIsDeletedWhileItIsReadIsNamed() throws Exception {
        String topic = broker.newTopic(1);
        try (Running run = new Running(folder, "run", pipeline(source(topic, TIMED + ", 'timeout': '4s'"), ROWS_OUT))) {
            run.awaitNews("Reading 1 partition");
            broker.admin().deleteTopics(List.of(topic)).all().get();

            assertThat(run.end().err()).contains("“" + topic + "” does not exist");
        }
    }

    private Call run(String topic, String properties) throws IOException {
        return Call.of("run", pipeline(source(topic, properties), ROWS_OUT), "--json");
    }

    private String source(String topic, String properties) {
        return "{'id': 'in', 'type': 'kafka-source', 'servers': '%s', 'topic': '%s', %s}"
                .formatted(broker.plain, topic, properties);
    }
}
