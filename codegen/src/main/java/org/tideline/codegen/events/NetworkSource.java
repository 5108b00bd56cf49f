package org.tideline.codegen.events;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.KafkaSourceType;
import org.tideline.simulator.times.TypedTimes;

/** What is known of a source on the network without connecting to it. */
public record NetworkSource(Feed feed) {
    public static final String RECORD_TIME = "kafka_timestamp";
    private static final Texts TEXTS = Texts.of(NetworkSource.class);

    public NetworkSource {
        Options options = feed.source().options();
        if (feed.addsTime() && (options.has("eventTime") || options.has("arrivalTime"))) {
            throw new Inexpressible(TEXTS.message("live.time"));
        }
    }

    /** For each TIMESTAMP in the records' values. What the pipeline and its sample leave open is taken for text. */
    public Map<String, TimeForm> times() {
        Map<String, TimeForm> times = new TreeMap<>();
        Schema schema = feed.source().output().schema();
        for (Field field : schema.fields()) {
            if (field.type() == Type.Scalar.TIMESTAMP && !field.name().equals(RECORD_TIME)) {
                times.put(
                        field.name(),
                        formatOf(field).map(NetworkSource::spelling).orElse(TimeForm.UTC_TEXT));
            }
        }
        return times;
    }

    /** Whether the fields include any of a Kafka record's key, partition, offset and timestamp. */
    public boolean hasMetadata() {
        return feed.source().options().is("metadata", true) || feed.schema().indexOf(RECORD_TIME) >= 0;
    }

    /** The field that gets the wall clock as each record is read. */
    public Optional<String> ingestionTime() {
        return feed.addsTime()
                ? Optional.of(feed.schema().field(feed.schema().size() - 1).name())
                : Optional.empty();
    }

    /** With {@code startFrom} at a time. */
    public long startMillis() {
        return Math.max(
                0,
                TypedTimes.read(
                        feed.source().options().text("startTime"), feed.source().zone()));
    }

    /** {@code text} says which texts the target reads as times. */
    public void describe(Translation translation, Message text) {
        Stage source = feed.source();
        translation.leaveOut(source, SourceParameters.INVALID, TEXTS.message("invalid"));
        times().forEach((field, spelling) -> {
            if (spelling.isText()) {
                translation.remark(source, Remark.Kind.NOTE, TEXTS.message("live.text", Hints.excerpt(field), text));
            }
        });
        if (source.type().equals(KafkaSourceType.TYPE) && source.options().has("partitionBy")) {
            translation.remark(source, Remark.Kind.DIFFERS, TEXTS.message("live.partitions"));
        }
    }

    private Optional<String> formatOf(Field field) {
        Options options = feed.source().options();
        return Stream.of(List.of("eventTime", "timeFormat"), List.of("arrivalTime", "arrivalTimeFormat"))
                .filter(pair -> options.texts(pair.get(0)).stream()
                        .map(Field::loose)
                        .anyMatch(Field.loose(field.name())::equals))
                .findFirst()
                .flatMap(pair -> options.findText(pair.get(1))
                        .or(() -> Optional.ofNullable((String)
                                Feed.data(feed.source()).foundProperties().get(pair.get(1)))));
    }

    private static TimeForm spelling(String format) {
        return TimeForm.named(format)
                .orElseThrow(() -> new Inexpressible(TEXTS.message("live.format", Hints.excerpt(format))));
    }
}
