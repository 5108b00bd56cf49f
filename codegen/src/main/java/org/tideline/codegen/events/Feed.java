package org.tideline.codegen.events;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.KafkaSourceType;

/**
 * What a look at the events of a source that replays them has shown.
 *
 * @param schema the source's fields and, if the event time is needed and is in none of them, one more that holds it
 * @param wanted the fields that can be read
 * @param plain the source's own file, if exported code can read that
 * @param partitions the values of the field that the source is partitioned by, as text
 */
public record Feed(
        Stage source,
        Schema schema,
        BitSet wanted,
        Optional<PlainFile> plain,
        List<String> partitions,
        long invalidRows) {
    private static final Texts TEXTS = Texts.of(Feed.class);

    /** Looks at so many events at most. */
    public static Feed of(Stage source, Plan plan, long most) {
        Schema own = source.output().schema();
        BitSet all = new BitSet();
        all.set(0, own.size());
        Feed feed = survey(source, all, most);
        // A misfit in a field that nothing uses costs Tideline no row.
        BitSet used = plan.usage().usedIn(own);
        Feed narrow = feed.invalidRows == 0 || used.equals(all) ? feed : survey(source, used, most);
        return narrow.invalidRows < feed.invalidRows ? narrow : feed;
    }

    /** The field of {@link #schema} that holds the event time, unless nothing needs that. */
    public Optional<FieldPath> time() {
        return addsTime()
                ? FieldPath.find(schema, schema.field(schema.size() - 1).name())
                : Lineage.timeOf(source.output());
    }

    public boolean addsTime() {
        return schema.size() > source.output().schema().size();
    }

    /** Says how the copy of the events differs from the source's own file, if it has one. */
    public void describeCopy(String name, Translation translation) {
        data(source)
                .file()
                .ifPresent(file -> translation.remark(
                        source, Remark.Kind.NOTE, TEXTS.message("copied", name, String.valueOf(file.getFileName()))));
        if (invalidRows > 0) {
            translation.remark(source, Remark.Kind.NOTE, TEXTS.message("copied.invalid", invalidRows, name));
        }
        if (wanted.cardinality() < source.output().schema().size()) {
            translation.remark(source, Remark.Kind.NOTE, TEXTS.message("copied.narrow", name));
        }
    }

    /** Says what no target does with a replayed source. */
    public void describeEnd(Translation translation) {
        translation.leaveOut(source, SourceParameters.INVALID, TEXTS.message("invalid"));
        if (source.options().is("follow", true)) {
            translation.remark(source, Remark.Kind.DIFFERS, TEXTS.message("follow"));
        }
        if (source.options().is("bounded", false)) {
            translation.remark(source, Remark.Kind.DIFFERS, TEXTS.message("unbounded"));
        }
    }

    /** Writes all events as JSON Lines, in the order of their arrival. */
    public void copyTo(OutputStream out, JsonLines.Times times) throws IOException {
        try (JsonLines lines = new JsonLines(out, times)) {
            Event.readAll(data(source), wanted, event -> {
                lines.write(fieldsOf(event));
                return true;
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    Map<String, @Nullable Object> fieldsOf(Event event) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(event.row().byName());
        if (addsTime()) {
            fields.put(schema.field(schema.size() - 1).name(), Instant.ofEpochMilli(event.time()));
        }
        return fields;
    }

    static SourceData data(Stage source) {
        return requireNonNull(source.planned().blueprint().source());
    }

    private static Feed survey(Stage source, BitSet wanted, long most) {
        Schema own = source.output().schema();
        Schema schema = Lineage.timeOf(source.output()).isEmpty() && source.needsTime(Port.MAIN) ? withTime(own) : own;
        // Flink's Kafka source keeps the topic's own partitions apart.
        boolean topic = source.type().equals(KafkaSourceType.TYPE);
        Set<String> partitions =
                new TreeSet<>(topic ? List.of() : source.options().texts("partitions"));
        if (most == 0 || source.isLive()) {
            return new Feed(source, schema, wanted, Optional.empty(), List.copyOf(partitions), 0);
        }
        Optional<FieldPath> partition = source.options()
                .findText("partitionBy")
                .filter(name -> partitions.isEmpty())
                .map(name -> FieldPath.require(own, name));
        Optional<StrictReading> strict = StrictReading.of(source, data(source));
        try {
            AtomicLong seen = new AtomicLong();
            long invalid = Event.readAll(data(source), wanted, event -> {
                partition.ifPresent(path -> partitions.add(String.valueOf(path.valueIn(event.row()))));
                strict.ifPresent(reading -> reading.compare(event.row()));
                return seen.incrementAndGet() < most;
            });
            boolean whole = invalid == 0 && seen.get() > 0 && schema.equals(own) && wanted.cardinality() == own.size();
            Optional<PlainFile> plain = strict.filter(reading -> whole).flatMap(StrictReading::outcome);
            return new Feed(source, schema, wanted, plain, List.copyOf(partitions), invalid);
        } finally {
            strict.ifPresent(StrictReading::close);
        }
    }

    private static Schema withTime(Schema own) {
        Field time = new Field(Pipeline.freeId(Scope.ROW_TIME, own.names()), Type.Scalar.TIMESTAMP);
        return new Schema(Stream.concat(own.fields().stream(), Stream.of(time)).toList());
    }
}
