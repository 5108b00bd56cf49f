package org.tideline.simulator.events;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.chunks.ChunkReader;
import org.tideline.simulator.chunks.TextFormat;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.order.OrderCheck;
import org.tideline.simulator.order.PartitionOrder;
import org.tideline.simulator.order.SortingReader;
import org.tideline.simulator.values.EventBuilder;
import org.tideline.simulator.values.TimeRule;
import org.tideline.simulator.values.Types;
import org.tideline.simulator.values.ValueRules;

/** The events in one text, with all that has been learnt about them so far. Threads may share it. */
public final class TextEvents {
    /** How much is worked on at a time: the characters of a chunk, and the bytes of events that are sorted in memory. */
    public record Sizes(int chunk, long sorting) {
        public static final Sizes USUAL = new Sizes(1 << 17, 32 << 20);
    }

    private static final Texts TEXTS = Texts.of(TextEvents.class);
    private static final int CHUNKS_TO_LOOK_FURTHER = 256;
    private static final int NARROW = 32;

    private final TextSource source;
    private final TextFormat format;
    private final Sizes sizes;
    private final Findings findings;
    private final boolean seenWhole;
    private final int sampleHash;
    private final @Nullable TimeRule eventTime;
    private final @Nullable TimeRule arrivalTime;
    private final BitSet partitionFields = new BitSet();
    private final AtomicReference<ValueRules> rules;
    private volatile boolean unsorted;
    private volatile boolean lookedFurther;

    /** The findings so far are added to. */
    public TextEvents(
            TextSource source,
            Survey survey,
            Map<String, Type> declared,
            TimeFields times,
            Findings findings,
            Sizes sizes) {
        this.source = source;
        this.findings = findings;
        this.sizes = sizes;
        format = survey.format();
        seenWhole = survey.sample().complete();
        sampleHash = survey.sample().text().hashCode();
        requireFewFields(source, survey.columns().size());
        Typing typing = new Typing(survey, times.zone(), findings);
        declared.forEach(typing::declare);
        eventTime = typing.timeRule(
                times.eventTime(), SourceParameters.EVENT_TIME, times.eventTimeFormat(), SourceParameters.TIME_FORMAT);
        arrivalTime = typing.timeRule(
                times.arrivalTime(),
                SourceParameters.ARRIVAL_TIME,
                times.arrivalTimeFormat(),
                SourceParameters.ARRIVAL_TIME_FORMAT);
        typing.spellOtherTimes();
        rules = new AtomicReference<>(typing.rules());
        if (arrivalTime != null) {
            survey.partitionFields()
                    .forEach(name -> partitionFields.set(typing.rules().types().indexOf(name)));
        }
    }

    /** The events as they are known now. */
    public SourceData describe() {
        return describe(Map.of());
    }

    /** With these types for those of the named fields that have shown no value. */
    public SourceData describe(Map<String, Type> assumed) {
        ValueRules known = known();
        Schema types = known.types();
        for (Field field : known.types().fields()) {
            if (Types.isOpen(field.type())) {
                types = Types.with(types, List.of(field.name()), assumed.getOrDefault(field.name(), Types.OPEN));
            }
        }
        return new DescribedEvents(this, known.withTypes(types), unsorted);
    }

    /** Takes over what was learnt about a text that this one continues, such as a log that is still being written. */
    public void continueFrom(TextEvents earlier) {
        if (!seenWhole && sampleHash == earlier.sampleHash) {
            learn(earlier.known().types());
            unsorted = earlier.unsorted;
        }
    }

    TextSource source() {
        return source;
    }

    Findings findings() {
        return findings;
    }

    TimeStyle timeStyle() {
        TimeStyle event =
                eventTime == null ? TimeStyle.ELAPSED : eventTime.spelling().style();
        TimeStyle arrival =
                arrivalTime == null ? TimeStyle.ELAPSED : arrivalTime.spelling().style();
        return event.compareTo(arrival) > 0 ? event : arrival;
    }

    /** For lines that are parsed as they come. */
    EventBuilder builder(ValueRules fixed, BitSet used) {
        return new EventBuilder(fixed, eventTime, arrivalTime, withOwnFields(used));
    }

    private BitSet withOwnFields(BitSet used) {
        BitSet wanted = (BitSet) used.clone();
        wanted.or(partitionFields);
        for (TimeRule time : new TimeRule[] {eventTime, arrivalTime}) {
            if (time != null) {
                time.parts().forEach(part -> wanted.set(part.index()));
            }
        }
        return wanted;
    }

    EventReader open(ValueRules described, Schema schema, BitSet used) {
        BitSet wanted = withOwnFields(used);
        ChunkReader chunks = read(described, schema, wanted);
        boolean settled = seenWhole && source.file().isEmpty();
        EventReader reader = settled ? chunks : new TypeCheck(chunks, described.types(), this::learn);
        if (arrivalTime == null) {
            return reader;
        }
        if (!partitionFields.isEmpty()) {
            reader = new PartitionOrder(reader, partitionFields);
        }
        return seenWhole || unsorted
                ? new SortingReader(reader, schema, wanted, sizes.sorting())
                : new OrderCheck(reader, () -> unsorted = true);
    }

    /** Reads on, once and for a bounded stretch, for fields and types that the first rows did not show. */
    synchronized void lookFurther() {
        if (seenWhole || lookedFurther) {
            return;
        }
        ValueRules before = known();
        BitSet all = new BitSet();
        all.set(0, before.types().size());
        try (ChunkReader reader = read(before, Types.published(before.types()), all)) {
            for (int count = 0; count < CHUNKS_TO_LOOK_FURTHER && reader.next() != null; count++) {
                learn(reader.learntTypes());
            }
        } catch (DataException unreadable) {
            // A run reports it, once it gets that far.
        }
        lookedFurther = true;
    }

    ValueRules known() {
        return requireNonNull(rules.get());
    }

    private ChunkReader read(ValueRules described, Schema schema, BitSet wanted) {
        // A JSON record may name few of many fields, yet its row has room for all.
        int share = described.notation().cells() ? 1 : 1 + schema.size() / NARROW;
        return new ChunkReader(
                source,
                format,
                schema,
                new EventBuilder(described, eventTime, arrivalTime, wanted)::forAnotherThread,
                Math.max(1, sizes.chunk() / share));
    }

    private void learn(Schema seen) {
        rules.updateAndGet(before -> {
            Schema wider = Types.widen(before.types(), seen);
            requireFewFields(source, wider.size());
            return before.withTypes(wider);
        });
    }

    public static void requireFewFields(TextSource source, int count) {
        if (count > Types.MOST_FIELDS) {
            throw new DataException(TEXTS.message("fields.tooMany", source.origin(), Types.MOST_FIELDS));
        }
    }
}
