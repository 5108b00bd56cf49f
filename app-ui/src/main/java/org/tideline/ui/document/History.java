package org.tideline.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;

/** The pipelines that undo and redo lead to. */
final class History {
    private static final int MOST_STEPS = 1000;

    private final List<Pipeline> past = new ArrayList<>();
    private final List<Pipeline> future = new ArrayList<>();
    private @Nullable Object gesture;

    /** Edits that follow each other within one gesture, such as a drag, make a single step. */
    void record(Pipeline before, Object inGesture) {
        if (!inGesture.equals(gesture)) {
            past.add(before);
        }
        if (past.size() > MOST_STEPS) {
            past.remove(0);
        }
        gesture = inGesture;
        future.clear();
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    Pipeline undo(Pipeline current) {
        return step(current, past, future);
    }

    Pipeline redo(Pipeline current) {
        return step(current, future, past);
    }

    void rewrite(UnaryOperator<Pipeline> change) {
        past.replaceAll(change);
        future.replaceAll(change);
    }

    void clear() {
        past.clear();
        future.clear();
        gesture = null;
    }

    private Pipeline step(Pipeline current, List<Pipeline> from, List<Pipeline> to) {
        if (from.isEmpty()) {
            return current;
        }
        gesture = null;
        to.add(current);
        return from.remove(from.size() - 1);
    }
}
