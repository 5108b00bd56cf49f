package org.tideline.engine.windowing;

import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;

/**
 * Where tumbling, sliding and cumulating windows lie. A window is known by its start. Cumulating windows are sliding
 * ones whose part before the latest multiple of the size is cut off, and are known by the start that they had before.
 */
record WindowGrid(long size, long slide, long offset, boolean cumulating) {
    Window window(long start) {
        return new Window(cumulating ? lastStart(lastMillisecond(start)) : start, start + size);
    }

    long lastMillisecond(long start) {
        return start + size - 1;
    }

    /** The last window that starts at or before this time, and so the last that may hold it. */
    long lastStart(long time) {
        return floor(time, cumulating ? size : slide);
    }

    /** The first window that ends after this time. With gaps between windows it may not hold the time. */
    long firstStart(long time) {
        return floor(time - size, slide) + slide;
    }

    /** The first window from {@code start} on whose last millisecond is after {@code passed}. */
    long firstBeyond(long passed, long start) {
        if (lastMillisecond(start) > passed) {
            return start;
        }
        return passed == Times.FINAL_WATERMARK ? Times.NEVER : firstStart(passed + 1);
    }

    /** The slice that holds this time: time is cut wherever a window starts or ends. */
    Window slice(long time) {
        long stride = floor(time, slide);
        long cut = stride + size % slide;
        return time < cut ? new Window(stride, cut) : new Window(cut, stride + slide);
    }

    private long floor(long time, long period) {
        return time - Math.floorMod(time - offset, period);
    }
}
