package org.tideline.drawing.export;

import java.util.Optional;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;

/** The moments of a replay: each step up to its end or, if they are too many, an even sample. */
record Storyboard(Moment end, int mostFrames) {
    private static final Texts TEXTS = Texts.of(Storyboard.class);
    private static final long READING_MILLIS = 1500;
    private static final long GLANCE_MILLIS = 200;

    int count() {
        return Math.min(mostFrames, end.step() + 1);
    }

    Moment frame(int index) {
        return index == count() - 1 ? end : end.recording().after((int) ((long) index * end.step() / (count() - 1)));
    }

    boolean isSampled() {
        return count() <= end.step();
    }

    Optional<Message> sampling() {
        return isSampled() ? Optional.of(TEXTS.message("sampled", count(), end.step() + 1)) : Optional.empty();
    }

    long frameMillis(Options options) {
        return options.frameMillis() > 0 ? options.frameMillis() : isSampled() ? GLANCE_MILLIS : READING_MILLIS;
    }
}
