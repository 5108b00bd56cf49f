package org.tideline.drawing.backends;

import java.util.List;
import org.tideline.drawing.shape.Role;
import org.tideline.simulator.state.Figure;

/** Figures that share a unit, and so a chart. */
public enum Aspect {
    SIZE,
    COUNTS,
    CHECKPOINTS,
    DURATION;

    /** The first gives the unit. */
    public List<Figure> figures() {
        return switch (this) {
            case SIZE -> List.of(Figure.HEAP_BYTES, Figure.SERIALISED_BYTES, Figure.MEMTABLE_BYTES, Figure.FILE_BYTES);
            case COUNTS -> List.of(Figure.ENTRIES, Figure.TIMERS);
            case CHECKPOINTS -> List.of(Figure.FULL_BYTES, Figure.INCREMENTAL_BYTES);
            case DURATION -> List.of(Figure.DURATION);
        };
    }

    public boolean isOfCheckpoints() {
        return this == CHECKPOINTS || this == DURATION;
    }

    static Role colourOf(Figure figure) {
        return switch (figure) {
            case HEAP_BYTES, ENTRIES, FULL_BYTES -> Role.EVENT;
            case MEMTABLE_BYTES, INCREMENTAL_BYTES -> Role.UPDATE;
            case FILE_BYTES, TIMERS -> Role.WINDOW;
            default -> Role.WATERMARK;
        };
    }
}
