package org.tideline.simulator.kafka;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.Message;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.Receiver;
import org.tideline.simulator.times.TypedTimes;

/**
 * The stretch of a topic that a source reads.
 *
 * @param startTime {@link #EARLIEST}, {@link #LATEST}, or the first record timestamp that is wanted
 * @param toEnd whether it ends where the topic ended when it began
 */
public record Subscription(Topic topic, long startTime, boolean toEnd) implements Endpoint {
    public static final long EARLIEST = Long.MIN_VALUE;
    public static final long LATEST = Long.MAX_VALUE;

    public static Subscription of(Arguments arguments, Path folder, ZoneId zone) {
        long startTime = switch (arguments.get(KafkaSourceType.START_FROM)) {
            case "earliest" -> EARLIEST;
            case "latest" -> LATEST;
            default ->
                PropertyException.blame(
                        KafkaSourceType.START_TIME.path(),
                        () -> Math.max(0, TypedTimes.read(arguments.get(KafkaSourceType.START_TIME), zone)));
        };
        return new Subscription(
                Topic.of(arguments, folder),
                startTime,
                arguments.get(KafkaSourceType.STOP_AT).equals("end"));
    }

    @Override
    public String name() {
        return topic.name();
    }

    @Override
    public Message origin() {
        return topic.origin();
    }

    @Override
    public void read(Map<Integer, Place> after, Receiver receiver) throws InterruptedException {
        TopicReader.read(this, after, receiver);
    }
}
