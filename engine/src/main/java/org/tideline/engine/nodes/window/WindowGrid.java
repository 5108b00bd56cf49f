package org.tideline.engine.nodes.window;

import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;

/** Where tumbling and sliding windows lie. A window is known by its start. */
record WindowGrid(long size, long slide, long offset) {
    Window window(long start) {
        return new Window(start, start + size);
    }

    long lastMillisecond(long start) {
        return start + size - 1;
    }

    /** The last window that starts at or before this time. */
    long lastStart(long time) {
        return time - Math.floorMod(time - offset, slide);
    }

    /** The first window that ends after this time. With gaps between windows it may not hold the time. */
    long firstStart(long time) {
        return lastStart(time - size) + slide;
    }

    /** The first window from {@code start} on whose last millisecond is after {@code passed}. */
    long firstBeyond(long passed, long start) {
        if (lastMillisecond(start) > passed) {
            return start;
        }
        return passed == Times.FINAL_WATERMARK ? Times.NEVER : firstStart(passed + 1);
    }
}
