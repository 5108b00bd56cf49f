package org.tideline.engine.source;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.engine.watermark.WatermarkGenerator;
import org.tideline.engine.watermark.WatermarkStrategy;

/** A running source that is fed over time. Each arrival is one step, whether it comes now or from a recording. */
public final class LiveSource implements EventSource {
    private static final Texts TEXTS = Texts.of(LiveSource.class);

    private final LiveData data;
    private final boolean bounded;
    private final boolean ownPartitions;
    private final OperatorContext context;
    private final WatermarkGenerator watermarks;
    private final SourceOutputs outputs;
    private final Feed feed;
    private final ReadPlaces places = new ReadPlaces();
    private @Nullable Arrival next;
    private Place inHand = new Place(0, 0, 0);
    private long arrivals;
    private long events;
    private boolean ended;

    LiveSource(
            LiveData data,
            BitSet wanted,
            Partitioning partitioning,
            WatermarkStrategy strategy,
            boolean bounded,
            OperatorContext context) {
        this.data = data;
        this.bounded = bounded;
        this.context = context;
        List<String> listed = partitioning.names(wanted);
        ownPartitions = data.hasPartitions() && listed.isEmpty();
        watermarks = ownPartitions
                ? WatermarkGenerator.withoutPartitions(strategy, context)
                : new WatermarkGenerator(strategy, listed, context);
        outputs = new SourceOutputs(context, partitioning, watermarks, line -> data.describe(inHand));
        feed = data.feed(wanted);
    }

    /** Whether it cannot tell yet what comes next. {@link #nextArrival} is then the earliest that anything can. */
    public boolean isWaiting() {
        return next == null && nextArrival() != Times.NEVER;
    }

    /** By partition, the place after which to read on; empty if the input has ended. */
    public Optional<Map<Integer, Place>> placesRead() {
        return ended ? Optional.empty() : Optional.of(places.byPartition());
    }

    @Override
    public void open() {
        readOn();
    }

    @Override
    public void begin() {
        watermarks.begin();
        while (next instanceof Arrival.Mark mark && mark.sign() == Arrival.Sign.OPENED && mark.at() == context.now()) {
            emitNext();
        }
    }

    @Override
    public long nextArrival() {
        return next != null ? next.at() : ended ? Times.NEVER : feed.silentUntil();
    }

    @Override
    public void emitNext() {
        Arrival arrival = requireNonNull(next);
        if (arrival instanceof Arrival.Event event) {
            send(event);
        } else if (arrival instanceof Arrival.Invalid invalid) {
            take(invalid.place());
            outputs.divert(inHand.offset(), invalid.reason(), invalid.text());
        } else {
            follow((Arrival.Mark) arrival);
        }
        arrivals++;
        next = feed.next();
    }

    @Override
    public void readOn() {
        if (next == null) {
            next = feed.next();
        }
    }

    @Override
    public long position() {
        return events;
    }

    @Override
    public double progress() {
        return feed.progress();
    }

    @Override
    public void snapshot(StateOutput out) {
        out.writeString(data.schema().toString());
        out.writeLong(arrivals);
        out.writeLong(events);
        out.writeBoolean(ended);
        places.snapshot(out);
        watermarks.snapshot(out);
    }

    @Override
    public void restore(StateInput in) {
        String fields = in.readString();
        if (!fields.equals(data.schema().toString())) {
            throw new DataException(TEXTS.message(
                    "fieldsChanged", data.origin(), fields, data.schema().toString()));
        }
        arrivals = in.readLong();
        events = in.readLong();
        ended = in.readBoolean();
        places.restore(in);
        if (ownPartitions) {
            places.byPartition().keySet().forEach(partition -> watermarks.add(partition.toString()));
        }
        watermarks.restore(in);
        if (isWaiting()) {
            // The time that the job was down must not count as its partitions' silence.
            watermarks.pauseIdleTimeouts();
        } else {
            skipWhatWasSent();
        }
    }

    @Override
    public void close() {
        feed.close();
    }

    private void skipWhatWasSent() {
        for (long skipped = 0; skipped < arrivals; skipped++) {
            if (next instanceof Arrival.Mark mark && mark.sign() == Arrival.Sign.STOPPED) {
                context.stopClock();
            }
            next = feed.next();
        }
    }

    private void send(Arrival.Event event) {
        int index = take(event.place());
        Row row = event.row();
        events++;
        if (ownPartitions) {
            outputs.send(row, inHand.offset(), watermarks.nameOf(index), index);
        } else {
            outputs.send(row, inHand.offset());
        }
    }

    /** Gives the index of the place's partition. */
    private int take(Place place) {
        inHand = place;
        int index = places.indexOf(place.partition());
        if (index < 0) {
            index = open(place.partition(), place.offset());
        }
        places.set(index, place);
        return index;
    }

    private int open(int partition, long offset) {
        int index = places.indexOf(partition);
        if (index < 0) {
            index = places.add(new Place(partition, offset - 1, 0));
            if (ownPartitions) {
                watermarks.add(Integer.toString(partition));
            }
        }
        if (ownPartitions) {
            watermarks.begin(index);
        } else {
            watermarks.begin();
        }
        return index;
    }

    private void follow(Arrival.Mark mark) {
        switch (mark.sign()) {
            case OPENED -> open(mark.partition(), mark.offset());
            case FINISHED -> {
                if (ownPartitions && places.indexOf(mark.partition()) >= 0) {
                    watermarks.markIdle(places.indexOf(mark.partition()));
                }
            }
            case ENDED -> {
                ended = bounded;
                if (bounded) {
                    watermarks.finish();
                }
            }
            case STOPPED -> context.stopClock();
        }
    }
}
