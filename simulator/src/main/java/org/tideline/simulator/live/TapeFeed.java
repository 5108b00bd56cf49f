package org.tideline.simulator.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.Feed;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Times;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.events.LineRules;
import org.tideline.simulator.tape.Entry;
import org.tideline.simulator.tape.Round;
import org.tideline.simulator.tape.Tape;

/** A tape as a job reads it: its records parsed, and each entry given its time on the replay clock. */
final class TapeFeed implements Feed, RecordDecoder.Outcomes {
    private static final long SAMPLE_SPACING_MILLIS = 1000;

    private final Tape.Reader tape;
    private final RecordDecoder decoder;
    private final WaitNotice notice;
    private final boolean ownArrivals;
    private final Queue<Arrival> ready = new ArrayDeque<>();

    /** Where the events themselves set the clock, what comes before the first of them waits here for its time. */
    private final List<LongFunction<Arrival>> untimed = new ArrayList<>();

    private long clock = Row.NO_TIME;
    private boolean stamped;
    private boolean over;

    TapeFeed(Tape.Reader tape, LineRules rules, RecordFormat format, BitSet wanted, boolean ownArrivals) {
        this.tape = tape;
        decoder = new RecordDecoder(rules, format, wanted, this);
        notice = new WaitNotice(rules.origin(), tape::tell);
        this.ownArrivals = ownArrivals;
    }

    @Override
    public @Nullable Arrival next() {
        while (ready.isEmpty() && !over) {
            Round round = tape.next();
            if (round == null) {
                break;
            }
            decode(round);
        }
        return ready.poll();
    }

    @Override
    public long silentUntil() {
        return over ? Times.NEVER : stamped ? clock + 1 : clock;
    }

    @Override
    public double progress() {
        return tape.progress();
    }

    @Override
    public void close() {
        tape.close();
    }

    @Override
    public void event(Entry.Data record, EventBatch batch, int index) {
        if (!stamped) {
            long own = ownArrivals ? batch.arrivalTime(index) : batch.eventTime(index);
            advanceTo(own == Row.NO_TIME ? (record.offset() - 1) * SAMPLE_SPACING_MILLIS : own);
        }
        ready.add(new Arrival.Event(clock, placeOf(record), batch, index));
    }

    @Override
    public void invalid(Entry.Data record, Message reason, String text) {
        add(at -> new Arrival.Invalid(at, placeOf(record), reason, Chunk.quotation(text)));
    }

    private void decode(Round round) {
        stamped = !ownArrivals && round.at() != Row.NO_TIME;
        if (stamped) {
            advanceTo(round.at());
        }
        for (Entry entry : round.entries()) {
            if (entry instanceof Entry.Data record) {
                decoder.add(record);
            } else if (entry instanceof Entry.Mark mark) {
                decoder.finish();
                add(at -> new Arrival.Mark(at, mark.sign(), mark.partition(), mark.offset()));
            }
        }
        decoder.flush();
        over = round.isLast();
        if (!over) {
            notice.update(decoder.waiting(), round.at());
        }
        if (over && clock == Row.NO_TIME) {
            advanceTo(0);
        }
    }

    private void add(LongFunction<Arrival> arrival) {
        if (clock == Row.NO_TIME) {
            untimed.add(arrival);
        } else {
            ready.add(arrival.apply(clock));
        }
    }

    private void advanceTo(long time) {
        clock = Math.max(clock, time);
        untimed.forEach(this::add);
        untimed.clear();
    }

    private static Place placeOf(Entry.Data record) {
        boolean isLine = record.timestamp() == Row.NO_TIME;
        return new Place(record.partition(), record.offset(), isLine ? Objects.hashCode(record.text()) : 0);
    }
}
