package org.tideline.simulator.kafka;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * A topic, and how to reach it.
 *
 * @param timeout how long brokers may leave a run without an answer
 */
public record Topic(String servers, String name, ClientProperties client, Duration timeout) {
    private static final Texts TEXTS = Texts.of(Topic.class);
    private static final Pattern SERVER = Pattern.compile("(?:[\\w.-]+|\\[[\\p{XDigit}:.]+]):(\\d{1,5})");
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9._-]{1,249}");
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(1);

    /** Checks a node's properties, and connects to nothing. */
    public static Topic of(Arguments arguments, Path folder) {
        List<String> servers = Arrays.stream(
                        arguments.get(KafkaParameters.SERVERS).split(",", -1))
                .map(String::strip)
                .toList();
        servers.forEach(Topic::requireServer);
        String name = arguments.get(KafkaParameters.TOPIC).strip();
        if (!NAME.matcher(name).matches()) {
            throw new PropertyException(
                    KafkaParameters.TOPIC.path(), TEXTS.message("topic.unusable", Hints.excerpt(name)));
        }
        return new Topic(
                String.join(",", servers),
                name,
                ClientProperties.of(arguments.find(KafkaParameters.CLIENT).orElse(Map.of()), folder),
                Duration.ofMillis(Math.min(arguments.get(KafkaParameters.TIMEOUT), LONGEST_TIMEOUT.toMillis())));
    }

    public Message origin() {
        return TEXTS.message("origin", name);
    }

    /** Connects only to see that the topic is there. */
    public void require(Map<String, String> environment) {
        new Cluster(this, name -> Optional.ofNullable(environment.get(name))).requireTopic();
    }

    /** A consumer with these creates no topic and commits no offset. They hold secrets, and are for it alone. */
    public Map<String, String> readerSettings(Function<String, Optional<String>> variables) {
        Map<String, String> settings = settings(variables);
        settings.putIfAbsent("isolation.level", "read_committed");
        settings.put("enable.auto.commit", "false");
        settings.put("allow.auto.create.topics", "false");
        settings.put("default.api.timeout.ms", Long.toString(timeout.toMillis()));
        return settings;
    }

    /** A producer with these waits for all in-sync replicas, and its retries neither repeat nor reorder records. */
    public Map<String, String> writerSettings(Function<String, Optional<String>> variables) {
        Map<String, String> settings = settings(variables);
        settings.put("acks", "all");
        settings.put("enable.idempotence", "true");
        settings.put("linger.ms", "5");
        settings.putIfAbsent("batch.size", "131072");
        settings.put("max.block.ms", Long.toString(timeout.toMillis()));
        settings.put("delivery.timeout.ms", Long.toString(timeout.toMillis()));
        // The delivery's time must hold the lingering and at least one request.
        settings.put("request.timeout.ms", Long.toString(Math.min(30_000, timeout.toMillis() / 2)));
        return settings;
    }

    private Map<String, String> settings(Function<String, Optional<String>> variables) {
        Map<String, String> settings = new HashMap<>(Map.of("client.id", "tideline"));
        settings.putAll(client.resolved(variables));
        settings.put("bootstrap.servers", servers);
        settings.put("enable.metrics.push", "false");
        settings.put("metric.reporters", "");
        return settings;
    }

    private static void requireServer(String server) {
        Matcher parts = SERVER.matcher(server);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > 65_535) {
            // Whatever stands before an @ may be a password.
            String shown = server.substring(server.lastIndexOf('@') + 1);
            throw new PropertyException(
                    KafkaParameters.SERVERS.path(), TEXTS.message("servers.unusable", Hints.excerpt(shown)));
        }
    }
}
