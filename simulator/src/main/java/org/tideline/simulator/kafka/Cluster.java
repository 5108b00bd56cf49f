package org.tideline.simulator.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** A client's dealings with a topic's brokers that reading and writing share: finding the topic, and wording failures. */
record Cluster(Topic topic, Function<String, Optional<String>> variables) {
    private static final Texts TEXTS = Texts.of(Cluster.class);
    private static final int REFRESH_MILLIS = 2000;

    /** It belongs to no group, so it cannot commit offsets, and it never skips by itself. */
    KafkaConsumer<byte[], byte[]> consumer() {
        Map<String, Object> settings = new HashMap<>(topic.readerSettings(variables));
        settings.put("auto.offset.reset", "none");
        settings.put("metadata.max.age.ms", REFRESH_MILLIS);
        settings.put("fetch.max.wait.ms", 200);
        settings.put("max.poll.records", 4096);
        settings.put("receive.buffer.bytes", -1);

        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** In rising order. The client answers from what it last heard, which it renews every few seconds. */
    List<TopicPartition> partitions(KafkaConsumer<?, ?> consumer, Duration patience) {
        List<PartitionInfo> found = consumer.partitionsFor(topic.name(), patience);
        if (found.isEmpty()) {
            Set<String> others = new TreeSet<>(consumer.listTopics(patience).keySet());
            others.removeIf(name -> name.startsWith("__") || name.equals(topic.name()));
            throw new DataException(TEXTS.message(
                    "missing",
                    topic.origin(),
                    topic.servers(),
                    others.isEmpty() ? "" : Hints.nearest(topic.name(), others)));
        }
        return found.stream()
                .map(PartitionInfo::partition)
                .sorted()
                .map(number -> new TopicPartition(topic.name(), number))
                .toList();
    }

    /** Connects only to see that the topic is there. */
    void requireTopic() {
        try {
            KafkaConsumer<byte[], byte[]> consumer = consumer();
            try {
                partitions(consumer, topic.timeout());
            } finally {
                close(consumer);
            }
        } catch (KafkaException e) {
            throw explain(e);
        }
    }

    /** Closing would otherwise wait half a minute for brokers that are gone. */
    static void close(KafkaConsumer<?, ?> consumer) {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }

    /** The library's exception is left behind, so that not even a stack trace can show a secret. */
    DataException explain(Exception failure) {
        List<Throwable> causes = ExceptionUtils.getThrowableList(failure);
        String key = causes.stream()
                .map(Cluster::keyOf)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("failed");
        // The outer ones say only which object could not be made, and the innermost of a store's are ciphers' talk.
        List<String> words = causes.stream()
                .map(cause -> String.valueOf(cause.getMessage()))
                .filter(message -> !message.matches("Failed to (construct|create new) .*"))
                .toList();
        String said = String.join(
                ": ",
                key.equals("failed")
                        ? words.stream().limit(2).toList()
                        : words.subList(words.size() - 1, words.size()));
        return new DataException(TEXTS.message(
                key,
                topic.origin(),
                topic.servers(),
                topic.client().withoutSecrets(said, variables),
                Durations.format(topic.timeout().toMillis())));
    }

    private static @Nullable String keyOf(Throwable cause) {
        if (cause instanceof org.apache.kafka.common.errors.TimeoutException) {
            return "silent";
        } else if (cause instanceof SslAuthenticationException) {
            return "handshake";
        } else if (cause instanceof AuthenticationException) {
            return "login";
        } else if (cause instanceof AuthorizationException) {
            return "denied";
        }
        return cause instanceof RecordTooLargeException ? "tooLarge" : null;
    }
}
