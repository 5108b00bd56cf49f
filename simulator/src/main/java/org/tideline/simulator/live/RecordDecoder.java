package org.tideline.simulator.live;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.InvalidRow;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.csv.Heading;
import org.tideline.simulator.events.LineRules;
import org.tideline.simulator.tape.Entry;

/** Parses records, many at a time. What becomes of one never depends on which others came with it. For one thread. */
final class RecordDecoder {
    private static final Texts TEXTS = Texts.of(RecordDecoder.class);
    private static final int MOST_AT_ONCE = 1024;

    private final LineRules rules;
    private final RecordFormat format;
    private final BitSet wanted;
    private final Outcomes outcomes;
    private final @Nullable LinesAbove linesAbove;
    private final List<Entry.Data> group = new ArrayList<>();
    private final StringBuilder lines = new StringBuilder();
    private final @Nullable SpanningLines spanning;
    private @Nullable Function<String, EventBatch> parser;

    /** Hears of the records in their order. One that is a header or a blank line is passed over. */
    interface Outcomes {
        void event(Entry.Data record, EventBatch batch, int index);

        void invalid(Entry.Data record, Message reason, String text);
    }

    RecordDecoder(LineRules rules, RecordFormat format, BitSet wanted, Outcomes outcomes) {
        this.rules = rules;
        this.format = format;
        this.wanted = wanted;
        this.outcomes = outcomes;
        linesAbove = Heading.of(rules.survey())
                .map(heading -> new LinesAbove(heading, rules.origin(), this::addRow))
                .orElse(null);
        spanning = rules.isDelimited() ? new SpanningLines(rules.endsInQuotes(), rules.origin()) : null;
        parser = rules.hasSeenValues() ? rules.parser(wanted) : null;
    }

    /** The outcome may wait for {@link #flush}; or, while it is {@link #waiting}, for more lines or {@link #finish}. */
    void add(Entry.Data record) {
        String text = record.text();
        if (text == null || record.flaw() != null) {
            finish();
            outcomes.invalid(record, reasonOf(record.flaw()), textOf(record));
        } else if (linesAbove != null) {
            linesAbove.add(record, text);
        } else {
            addRow(record);
        }
    }

    void flush() {
        parseGroup(false);
    }

    /** Flushes, and waits no longer for a header or a closing quote. */
    void finish() {
        if (linesAbove != null) {
            linesAbove.release();
        }
        parseHeldLines();
    }

    /** Why a flush has left lines without their outcomes, if it has. */
    Optional<Message> waiting() {
        return Optional.ofNullable(linesAbove)
                .flatMap(LinesAbove::waiting)
                .or(() -> Optional.ofNullable(spanning).flatMap(SpanningLines::waiting));
    }

    private void addRow(Entry.Data record) {
        String text = textOf(record);
        if (spanning == null || !spanning.concerns(text)) {
            join(record);
            if (parser == null || group.size() == MOST_AT_ONCE) {
                flush();
            }
        } else if (!spanning.hold(record, text)) {
            parseHeldLines();
        }
    }

    private void parseHeldLines() {
        flush();
        if (spanning != null) {
            spanning.release().forEach(this::join);
            parseGroup(true);
        }
    }

    private void join(Entry.Data record) {
        group.add(record);
        lines.append(format.lineOf(record, textOf(record))).append('\n');
    }

    private void parseGroup(boolean spans) {
        if (group.isEmpty()) {
            return;
        }
        String text = lines.toString();
        EventBatch batch = parser == null ? learnFrom(text) : parser.apply(text);
        List<InvalidRow> invalid = batch.invalidRows();
        for (int line = 1, event = 0, fault = 0; line <= group.size(); line++) {
            int first = event;
            Message reason = null;
            while (event < batch.size() && batch.line(event) == line) {
                event++;
            }
            while (fault < invalid.size() && invalid.get(fault).line() == line) {
                reason = invalid.get(fault++).reason();
            }
            // A record is placed at its last line, since a resumed run goes on after that place.
            int last = spans ? lastLine(line, nextStart(batch, event, fault)) : line;
            Entry.Data record = group.get(last - 1);
            if (reason != null) {
                outcomes.invalid(record, reason, textOf(line, last));
            } else if (event - first == 1) {
                outcomes.event(record, batch, first);
            } else if (event > first || format.hasPartitions()) {
                outcomes.invalid(record, TEXTS.message("notOneObject"), textOf(record));
            }
        }
        group.clear();
        lines.setLength(0);
    }

    /** The line on which the next of the batch's events and invalid rows starts. */
    private long nextStart(EventBatch batch, int event, int fault) {
        long end = group.size() + 1L;
        List<InvalidRow> invalid = batch.invalidRows();
        return Math.min(
                event < batch.size() ? batch.line(event) : end,
                fault < invalid.size() ? invalid.get(fault).line() : end);
    }

    private int lastLine(int first, long nextStart) {
        int last = (int) nextStart - 1;
        while (last > first && textOf(group.get(last - 1)).isBlank()) {
            last--;
        }
        return last;
    }

    private String textOf(int first, int last) {
        return group.subList(first - 1, last).stream()
                .map(RecordDecoder::textOf)
                .collect(Collectors.joining("\n"));
    }

    private static String textOf(Entry.Data record) {
        return requireNonNullElse(record.text(), "");
    }

    /** The first record that is an event settles how times are spelled. */
    private EventBatch learnFrom(String line) {
        try {
            Function<String, EventBatch> candidate = rules.parserLearningFrom(line, wanted);
            EventBatch batch = candidate.apply(line);
            parser = batch.size() > 0 ? candidate : null;
            return batch;
        } catch (TidelineException unsure) {
            EventBatch batch = new EventBatch(Schema.of(), 0);
            batch.addInvalid(1, unsure.message(), line);
            return batch;
        }
    }

    private static Message reasonOf(Entry.@Nullable Flaw flaw) {
        if (flaw == null) {
            return TEXTS.message("tombstone");
        }
        return flaw == Entry.Flaw.TOO_LONG
                ? TEXTS.message("tooLong", LineCutter.LONGEST_LINE)
                : TEXTS.message("notText");
    }
}
