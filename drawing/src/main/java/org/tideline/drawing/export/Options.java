package org.tideline.drawing.export;

import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/**
 * How an export is made.
 *
 * @param width in pixels; larger pictures get larger type, not more detail
 * @param frames the most that a replay may have; a run with more steps is sampled
 * @param frameMillis how long a replay shows each frame; 0 for a time that suits it
 */
public record Options(int width, int height, boolean dark, int frames, long frameMillis) {
    private static final Texts TEXTS = Texts.of(Options.class);
    private static final int LEAST_WIDTH = 320;
    private static final int LEAST_HEIGHT = 200;
    private static final int LONGEST_SIDE = 4096;
    private static final int MOST_FRAMES = 1000;
    private static final long SHORTEST_FRAME_MILLIS = 20;
    private static final long LONGEST_FRAME_MILLIS = 60_000;
    private static final double EM = 13;
    private static final double WIDEST_SHEET = 1100;
    private static final double TALLEST_SHEET = 620;

    public Options {
        if (width < LEAST_WIDTH || height < LEAST_HEIGHT || Math.max(width, height) > LONGEST_SIDE) {
            throw TEXTS.error(
                    "limit.size",
                    width + "x" + height,
                    LEAST_WIDTH + "x" + LEAST_HEIGHT,
                    LONGEST_SIDE + "x" + LONGEST_SIDE);
        }
        if (frames < 1 || frames > MOST_FRAMES) {
            throw TEXTS.error("limit.frames", frames, MOST_FRAMES);
        }
        if (frameMillis != 0 && (frameMillis < SHORTEST_FRAME_MILLIS || frameMillis > LONGEST_FRAME_MILLIS)) {
            throw TEXTS.error(
                    "limit.frameTime",
                    Durations.format(frameMillis),
                    Durations.format(SHORTEST_FRAME_MILLIS),
                    Durations.format(LONGEST_FRAME_MILLIS));
        }
    }

    public static Options usual(Format format, boolean dark) {
        return new Options(format.usualWidth, format.usualHeight, dark, format.usualFrames, 0);
    }

    double zoom() {
        return Math.max(1, Math.min(width / WIDEST_SHEET, height / TALLEST_SHEET));
    }

    Sheet sheet() {
        return new Sheet(width / zoom(), height / zoom(), EM);
    }
}
