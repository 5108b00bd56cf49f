package org.tideline.simulator.events;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Message;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.ChunkParser;
import org.tideline.simulator.values.EventBuilder;

/**
 * How the lines of a live input become events. The types come from example lines and never widen, since a live run
 * cannot start again: a value that does not fit makes its row invalid.
 */
public final class LineRules {
    private final Message origin;
    private final Function<HeldText, Survey> surveyor;
    private final TimeFields times;
    private final String example;
    private final Survey survey;
    private final TextEvents events;

    /** The surveyor works out the format and the first values of a text such as the example. */
    public LineRules(
            String example,
            Message origin,
            BiFunction<HeldText, Findings, Survey> surveyor,
            Map<String, Type> declared,
            TimeFields times) {
        this.example = example;
        this.origin = origin;
        this.times = times;
        this.surveyor = text -> surveyor.apply(text, new Findings());
        Findings findings = new Findings();
        HeldText text = new HeldText(example, origin);
        survey = surveyor.apply(text, findings);
        events = new TextEvents(text, survey, declared, times, findings, TextEvents.Sizes.USUAL);
    }

    public Message origin() {
        return origin;
    }

    public SourceData described() {
        return events.describe();
    }

    /** Of the example. */
    public Survey survey() {
        return survey;
    }

    /** Whether a quotation mark can make one line swallow the next. */
    public boolean isDelimited() {
        return survey.notation().cells();
    }

    /** Tells whether whole lines end inside a quoted cell, as the parser sees it. It is for one thread. */
    public Predicate<String> endsInQuotes() {
        EventBuilder builder = events.builder(events.known(), new BitSet());
        ChunkParser parser = survey.format().parser(builder);
        Schema schema = described().schema();
        return lines -> {
            // Spares most quoted lines a second parsing: a last mark that follows a word opens no cell.
            int last = lines.lastIndexOf('"');
            if (last > 0 && Character.isLetterOrDigit(lines.charAt(last - 1))) {
                return false;
            }
            Chunk chunk = new Chunk();
            lines.getChars(0, lines.length(), chunk.reserve(lines.length()), 0);
            chunk.setLength(lines.length());
            builder.fill(new EventBatch(schema, chunk.countLineBreaks()));
            return parser.parse(chunk).unfinished();
        };
    }

    /** Whether the example shows how the times are spelled. */
    public boolean hasSeenValues() {
        return survey.columns().values().stream().anyMatch(values -> !values.isEmpty());
    }

    /** Each call of the parser gives a new batch, whose lines count from 1. It is for one thread. */
    public Function<String, EventBatch> parser(BitSet wanted) {
        return parser(events, wanted);
    }

    /**
     * For rules that have seen no values: the same fields, with times spelled as in this line.
     *
     * @throws TidelineException if the line's times could be read in more than one way
     */
    public Function<String, EventBatch> parserLearningFrom(String line, BitSet wanted) {
        HeldText text = new HeldText(example + line, origin);
        Survey seen = surveyor.apply(text);
        Map<String, List<@Nullable Object>> columns = new LinkedHashMap<>();
        Map<String, Type> declared = new LinkedHashMap<>();
        for (Field field : described().schema().fields()) {
            columns.put(field.name(), seen.columns().getOrDefault(field.name(), List.of()));
            declared.put(field.name(), field.type());
        }
        Survey narrowed = new Survey(survey.sample(), survey.format(), survey.notation(), columns, List.of());
        return parser(new TextEvents(text, narrowed, declared, times, new Findings(), TextEvents.Sizes.USUAL), wanted);
    }

    private Function<String, EventBatch> parser(TextEvents typed, BitSet wanted) {
        EventBuilder builder = typed.builder(typed.known().fixed(), wanted);
        ChunkParser parser = survey.format().parser(builder);
        Schema schema = described().schema();
        return lines -> {
            Chunk chunk = Chunk.of(lines);
            EventBatch batch = new EventBatch(schema, chunk.countLineBreaks());
            builder.fill(batch);
            parser.parse(chunk);
            builder.takeLearntTypes();
            return batch;
        };
    }
}
