package org.tideline.simulator.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Sinks;

/**
 * Sends one sink's rows to a topic that exists. All in-sync replicas acknowledge each, and the producer's own retries
 * neither repeat nor reorder any. A row that cannot be delivered fails the run.
 */
public final class TopicWriter implements Sinks.RowWriter, AutoCloseable {
    private final Cluster cluster;
    private final RecordMaker records;
    private final KafkaProducer<byte[], byte[]> producer;
    private final AtomicReference<@Nullable Exception> failure = new AtomicReference<>();
    private final Callback outcome = (where, fault) -> failure.compareAndSet(null, fault);
    private long rows;

    /** Connects, so that a wrong address, login or topic is known before any input is read. */
    public TopicWriter(Topic topic, RecordMaker records, Map<String, String> environment) {
        this.records = records;
        cluster = new Cluster(topic, name -> Optional.ofNullable(environment.get(name)));
        // A producer would have the brokers create a topic whose name is misspelt.
        cluster.requireTopic();
        try {
            producer = new KafkaProducer<>(
                    new HashMap<>(topic.writerSettings(cluster.variables())),
                    new ByteArraySerializer(),
                    new ByteArraySerializer());
        } catch (KafkaException e) {
            throw cluster.explain(e);
        }
    }

    public Topic topic() {
        return cluster.topic();
    }

    public long rows() {
        return rows;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The callback hears the same.
    public void write(long at, Row row) {
        try {
            producer.send(
                    new ProducerRecord<>(
                            topic().name(), null, records.timestamp(row), records.key(row), records.value(row)),
                    outcome);
        } catch (KafkaException e) {
            throw cluster.explain(e);
        }
        rows++;
        requireNoFailure();
    }

    public void requireNoFailure() {
        Exception fault = failure.get();
        if (fault != null) {
            throw cluster.explain(fault);
        }
    }

    /** Returns when the brokers have acknowledged every row so far. */
    public void confirm() {
        producer.flush();
        requireNoFailure();
    }

    @Override
    public void close() {
        producer.close(failure.get() == null ? topic().timeout() : Duration.ZERO);
    }
}
