package org.tideline.simulator.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;

/** A figure held against one moment of a run: it finds what the arguments name. */
record Gauge(Figure figure, Moment moment) {
    private static final Texts TEXTS = Texts.of(Gauge.class);

    Recording recording() {
        return moment.recording();
    }

    int step() {
        return moment.step();
    }

    String argument() {
        return figure.arguments().get(1);
    }

    NodeLog node() {
        return node(figure.arguments().get(0));
    }

    NodeLog node(String id) {
        return recording().node(id).orElseThrow(() -> unknownNode(id, recording()));
    }

    static TidelineException unknownNode(String id, Recording recording) {
        List<String> ran = recording.nodes().stream().map(NodeLog::id).toList();
        return TEXTS.error("node.unknown", Hints.excerpt(id), Hints.nearest(id, ran));
    }

    /** The first with the given time and key. */
    RecordedRow event() {
        long time = Unit.time(argument(), recording());
        return node().rows().upTo(recording().steps().last()).stream()
                .filter(row -> row.time() == time && hasKey(row))
                .findFirst()
                .orElseThrow(() -> TEXTS.error("event.unknown", node().id(), Hints.excerpt(argument())));
    }

    /** Of those that hold the given time, the earliest; a session as it has grown by now. */
    Optional<RecordedWindow> window() {
        long time = Unit.time(argument(), recording());
        return node().windows().upTo(step()).stream()
                .filter(window -> hasKey(window)
                        && window.span().start() <= time
                        && time < window.span().end())
                .map(window -> window.asOf(step()))
                .min(Comparator.comparingLong(window -> window.span().start()));
    }

    Reading watermark() {
        long watermark = node().watermark().at(step());
        return of(watermark == Times.NO_WATERMARK ? Double.NaN : (double) watermark);
    }

    Reading none() {
        return of(Double.NaN);
    }

    Reading count(long value) {
        return of((double) value);
    }

    Reading of(double value) {
        return of(value, null, step());
    }

    Reading of(double value, @Nullable Recorded subject, int shownInStep) {
        return new Reading(figure.measure(), node(), value, recording().after(shownInStep), subject);
    }

    /** A field's value. */
    double number(@Nullable Object value) {
        if (value != null && !(value instanceof Number)) {
            throw TEXTS.error(
                    "value.notNumber", Hints.excerpt(recording().wording().value(value)));
        }
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    private boolean hasKey(Recorded thing) {
        return figure.arguments().size() < 3
                || figure.arguments().get(2).equals(recording().wording().key(thing.key()));
    }
}
