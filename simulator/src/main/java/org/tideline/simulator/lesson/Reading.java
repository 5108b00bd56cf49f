package org.tideline.simulator.lesson;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Explanation;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorded;

/**
 * What a figure comes to in one run.
 *
 * @param value NaN if there is none, as for the firing of a window that never fires
 * @param moment where the run shows it
 * @param subject the row, window or firing that explains it
 */
public record Reading(
        Measure measure,
        NodeLog node,
        double value,
        Moment moment,
        @Nullable Recorded subject) {
    private static final Texts TEXTS = Texts.of(Reading.class);

    public String shown() {
        return measure.unit().spell(value, moment.recording());
    }

    /** How it came about, in the run's own numbers; empty for a plain count. */
    String explanation() {
        if (subject != null) {
            Explanation why = Why.of(subject, moment);
            return why.title().text() + "\n" + why.text();
        }
        if (measure != Measure.WATERMARK) {
            return "";
        }
        String inputs = node.inputs().stream()
                .map(input -> TEXTS.text(
                        input.isIdle(moment.step()) ? "input.idle" : "input.at",
                        input.name(),
                        Unit.TIME.spell((double) input.watermark().at(moment.step()), moment.recording())))
                .collect(Collectors.joining(TEXTS.text("input.and")));
        return inputs.isEmpty() ? narrationAt(moment) : TEXTS.text("input.slowest", inputs);
    }

    String narrationAt(Moment when) {
        return Why.narrate(when, Focus.in(when.recording(), node.id()).orElseThrow());
    }
}
