package org.tideline.ui.playback.timeline;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tideline.drawing.timeline.Mark;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Wording;

/** The tooltips of the things in a timeline. */
record Captions(Moment moment) {
    private static final Texts TEXTS = Texts.of(Captions.class);
    private static final int MOST_FIELDS = 6;

    String of(Recorded thing) {
        if (thing instanceof RecordedRow row) {
            return of(row);
        }
        if (thing instanceof Deed deed) {
            return Why.brief(deed, moment) + "\n" + TEXTS.text("tip.deed");
        }
        if (thing instanceof RecordedFiring firing) {
            String result = Hints.excerpt(wording().result(firing));
            return name(firing.window()) + "\n" + TEXTS.text("tip.fired", time(firing.clock()), result);
        }
        RecordedWindow window = (RecordedWindow) thing;
        String state = window.closedStep() <= moment.step()
                ? "tip.gone"
                : window.endedStep() <= moment.step() ? "tip.kept" : "tip.open";
        return name(window) + "\n" + TEXTS.text(state);
    }

    String times(long time, long arrival) {
        return time == Row.NO_TIME
                ? TEXTS.text("tip.arrival", time(arrival))
                : TEXTS.text("tip.times", time(time), time(arrival));
    }

    private String of(RecordedRow row) {
        Row values = row.values();
        String fields = IntStream.range(0, values.schema().size())
                .filter(field ->
                        !values.isNull(field) && values.schema().field(field).type() != Type.Scalar.TIMESTAMP)
                .limit(MOST_FIELDS)
                .mapToObj(field -> Hints.excerpt(values.schema().field(field).name()) + ": "
                        + Hints.excerpt(wording().value(values.get(field))))
                .collect(Collectors.joining("\n"));
        Mark mark = row.step() > moment.step() ? Mark.NOT_ARRIVED : Mark.of(row, moment.step());
        String fate = mark == Mark.IN_TIME && !row.node().hasWindows() ? "" : " · " + mark.title();
        return (times(row.time(), row.arrival()) + fate + "\n" + fields).strip();
    }

    private String name(RecordedWindow window) {
        return (Hints.excerpt(wording().key(window.key())) + " " + wording().window(window.span())).strip();
    }

    private String time(long time) {
        return wording().times().full(time);
    }

    private Wording wording() {
        return moment.recording().wording();
    }
}
