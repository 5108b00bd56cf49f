package org.tideline.simulator.kafka;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.live.Receiver;
import org.tideline.simulator.live.Status;
import org.tideline.simulator.tape.Entry;

/**
 * Reads all partitions of a topic. A consumer's poll is just as empty when its brokers are gone as when nothing is
 * written, so every few seconds it asks them for their end offsets, and gives up if they stay silent.
 */
final class TopicReader {
    private static final Texts TEXTS = Texts.of(TopicReader.class);
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);

    private final Subscription subscription;
    private final Topic topic;
    private final Cluster cluster;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Receiver receiver;

    /** The partitions that are still being read, each with the offset before which it ends. */
    private final Map<TopicPartition, Long> ends = new LinkedHashMap<>();

    private long checkedNanos;
    private long silentNanos;

    private TopicReader(
            Subscription subscription, Cluster cluster, KafkaConsumer<byte[], byte[]> consumer, Receiver receiver) {
        this.subscription = subscription;
        this.cluster = cluster;
        this.consumer = consumer;
        this.receiver = receiver;
        topic = subscription.topic();
    }

    static void read(Subscription subscription, Map<Integer, Place> after, Receiver receiver)
            throws InterruptedException {
        Cluster cluster = new Cluster(subscription.topic(), receiver::variable);
        try {
            KafkaConsumer<byte[], byte[]> consumer = cluster.consumer();
            try {
                new TopicReader(subscription, cluster, consumer, receiver).read(after);
            } finally {
                // An interrupted consumer would skip part of its closing.
                Thread.interrupted();
                Cluster.close(consumer);
            }
        } catch (OffsetOutOfRangeException e) {
            Map.Entry<TopicPartition, Long> lost =
                    e.offsetOutOfRangePartitions().entrySet().iterator().next();
            throw new DataException(
                    TEXTS.message("gap", subscription.origin(), lost.getKey().partition(), lost.getValue()));
        } catch (KafkaException e) {
            throw cluster.explain(e);
        }
    }

    private void read(Map<Integer, Place> after) throws InterruptedException {
        List<TopicPartition> partitions = cluster.partitions(consumer, topic.timeout());
        Map<TopicPartition, Long> starts = startsOf(partitions, after);
        Map<TopicPartition, Long> last = subscription.toEnd() ? consumer.endOffsets(partitions) : Map.of();
        receiver.report(Status.reading(TEXTS.message("connected", topic.origin(), topic.servers(), partitions.size())));
        open(partitions, starts, last);
        checkedNanos = System.nanoTime();
        while (finishPartitions()) {
            List<Entry> records = new ArrayList<>();
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                if (!subscription.toEnd() || record.offset() < endOf(record)) {
                    records.add(entryOf(record));
                }
            }
            receiver.receive(records);
            if (System.nanoTime() - checkedNanos > CHECK_EVERY.toNanos()) {
                check();
            }
        }
    }

    /** A partition that a checkpoint does not know was added since, so all of it is new. */
    private Map<TopicPartition, Long> startsOf(List<TopicPartition> partitions, Map<Integer, Place> after) {
        long time = after.isEmpty() ? subscription.startTime() : Subscription.EARLIEST;
        Map<TopicPartition, Long> starts = new HashMap<>(
                time == Subscription.EARLIEST
                        ? consumer.beginningOffsets(partitions)
                        : consumer.endOffsets(partitions));
        if (time != Subscription.EARLIEST && time != Subscription.LATEST) {
            consumer.offsetsForTimes(partitions.stream().collect(Collectors.toMap(each -> each, each -> time)))
                    .forEach((partition, found) -> {
                        if (found != null) {
                            starts.put(partition, found.offset());
                        }
                    });
        }
        after.forEach((number, place) -> {
            if (starts.replace(new TopicPartition(topic.name(), number), place.offset() + 1) == null) {
                throw new DataException(TEXTS.message("gap", topic.origin(), number, place.offset() + 1));
            }
        });
        return starts;
    }

    private void open(List<TopicPartition> partitions, Map<TopicPartition, Long> starts, Map<TopicPartition, Long> last)
            throws InterruptedException {
        partitions.forEach(partition -> ends.put(partition, last.getOrDefault(partition, Long.MAX_VALUE)));
        consumer.assign(ends.keySet());
        List<Entry> marks = new ArrayList<>();
        for (TopicPartition partition : partitions) {
            long start = requireNonNull(starts.get(partition));
            consumer.seek(partition, start);
            marks.add(new Entry.Mark(Arrival.Sign.OPENED, partition.partition(), start));
        }
        receiver.receive(marks);
    }

    /**
     * Says whether any partition is left. The position tells, and not the last record, since compaction and
     * transactions leave offsets that no record has.
     */
    private boolean finishPartitions() throws InterruptedException {
        if (subscription.toEnd()) {
            List<TopicPartition> done = ends.entrySet().stream()
                    .filter(end -> consumer.position(end.getKey()) >= end.getValue())
                    .map(Map.Entry::getKey)
                    .toList();
            done.forEach(ends::remove);
            consumer.pause(done);
            // The last ones end with the source, which must not pass for idle in between.
            if (!ends.isEmpty()) {
                receiver.receive(done.stream()
                        .<Entry>map(each -> new Entry.Mark(Arrival.Sign.FINISHED, each.partition(), 0))
                        .toList());
            }
        }
        return !ends.isEmpty();
    }

    private void check() throws InterruptedException {
        long began = System.nanoTime();
        try {
            Duration patience = Collections.min(List.of(CHECK_EVERY, topic.timeout()));
            consumer.endOffsets(ends.keySet(), patience);
            if (silentNanos > 0) {
                receiver.report(Status.reading(TEXTS.message("back", topic.origin())));
            }
            silentNanos = 0;
            if (!subscription.toEnd()) {
                discover(patience);
            }
        } catch (org.apache.kafka.common.errors.TimeoutException e) {
            if (silentNanos == 0) {
                String patience = Durations.format(topic.timeout().toMillis());
                receiver.report(new Status(Status.Phase.RETRYING, TEXTS.message("lost", topic.origin(), patience)));
            }
            silentNanos += System.nanoTime() - began + (silentNanos == 0 ? 0 : CHECK_EVERY.toNanos());
            if (silentNanos >= topic.timeout().toNanos()) {
                requireTopic();
                throw e;
            }
        }
        checkedNanos = System.nanoTime();
    }

    /** A topic that was deleted is silent too, though its brokers answer. */
    private void requireTopic() {
        cluster.partitions(consumer, CHECK_EVERY);
    }

    private void discover(Duration patience) throws InterruptedException {
        List<TopicPartition> added = cluster.partitions(consumer, patience).stream()
                .filter(partition -> !ends.containsKey(partition))
                .toList();
        if (!added.isEmpty()) {
            open(added, consumer.beginningOffsets(added, patience), Map.of());
            receiver.report(Status.reading(TEXTS.message("grown", topic.origin(), ends.size())));
        }
    }

    private long endOf(ConsumerRecord<?, ?> record) {
        return ends.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L);
    }

    static Entry entryOf(ConsumerRecord<byte[], byte[]> record) {
        byte[] value = record.value();
        String key = record.key() == null ? null : new String(record.key(), StandardCharsets.UTF_8);
        String text = value == null ? null : new String(value, StandardCharsets.UTF_8);
        boolean garbled = text != null
                && text.indexOf('\uFFFD') >= 0
                && !Arrays.equals(text.getBytes(StandardCharsets.UTF_8), value);
        return new Entry.Data(
                record.partition(),
                record.offset(),
                record.timestamp(),
                key,
                text,
                garbled ? Entry.Flaw.NOT_TEXT : null);
    }
}
