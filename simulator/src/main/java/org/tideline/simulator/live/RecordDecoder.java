package org.tideline.simulator.live;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.InvalidRow;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.events.LineRules;
import org.tideline.simulator.tape.Entry;

/** Parses records, many at a time. What becomes of one never depends on which others came with it. For one thread. */
final class RecordDecoder {
    private static final Texts TEXTS = Texts.of(RecordDecoder.class);
    private static final int MOST_AT_ONCE = 1024;

    private final LineRules rules;
    private final RecordFormat format;
    private final BitSet wanted;
    private final List<String> linesAbove;
    private final List<Entry.Data> group = new ArrayList<>();
    private final StringBuilder lines = new StringBuilder();
    private @Nullable Function<String, EventBatch> parser;

    /** Hears of the records in their order. One that is a header or a blank line is passed over. */
    interface Outcomes {
        void event(Entry.Data record, EventBatch batch, int index);

        void invalid(Entry.Data record, Message reason);
    }

    RecordDecoder(LineRules rules, RecordFormat format, BitSet wanted) {
        this.rules = rules;
        this.format = format;
        this.wanted = wanted;
        linesAbove = rules.linesAbove();
        parser = rules.hasSeenValues() ? rules.parser(wanted) : null;
    }

    /** The outcome may wait for {@link #flush}. */
    void add(Entry.Data record, Outcomes outcomes) {
        String text = record.text();
        if (text == null || record.flaw() != null) {
            flush(outcomes);
            outcomes.invalid(record, reasonOf(record.flaw()));
        } else if (!isAbove(record.offset(), text)) {
            boolean alone = parser == null || (rules.isDelimited() && text.indexOf('"') >= 0);
            if (alone) {
                flush(outcomes);
            }
            group.add(record);
            lines.append(format.lineOf(record, text)).append('\n');
            if (alone || group.size() == MOST_AT_ONCE) {
                flush(outcomes);
            }
        }
    }

    void flush(Outcomes outcomes) {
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
            Entry.Data record = group.get(line - 1);
            if (reason != null) {
                outcomes.invalid(record, reason);
            } else if (event - first == 1) {
                outcomes.event(record, batch, first);
            } else if (event > first || format.hasPartitions()) {
                outcomes.invalid(record, TEXTS.message("notOneObject"));
            }
        }
        group.clear();
        lines.setLength(0);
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

    /** A file that starts anew may repeat its header, or may not. */
    private boolean isAbove(long line, String text) {
        return line >= 1
                && line <= linesAbove.size()
                && linesAbove.get((int) line - 1).equals(text);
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
