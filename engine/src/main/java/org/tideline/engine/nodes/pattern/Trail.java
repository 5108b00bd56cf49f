package org.tideline.engine.nodes.pattern;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.buffer.HeldRow;

/** The rows of a partial match, from the last one back. Matches that branched share what they had until then. */
final class Trail {
    final @Nullable Trail earlier;
    final int step;
    final HeldRow last;
    final HeldRow first;
    final int length;

    Trail(@Nullable Trail earlier, int step, HeldRow last) {
        this.earlier = earlier;
        this.step = step;
        this.last = last;
        first = earlier == null ? last : earlier.first;
        length = earlier == null ? 1 : earlier.length + 1;
    }

    /** The trail as it was at each of its rows, from the first on. */
    List<Trail> stages() {
        Trail[] stages = new Trail[length];
        for (Trail stage = this; stage != null; stage = stage.earlier) {
            stages[stage.length - 1] = stage;
        }
        return Arrays.asList(stages);
    }
}
