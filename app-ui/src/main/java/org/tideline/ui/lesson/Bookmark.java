package org.tideline.ui.lesson;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** How far the open lesson has been taken. */
final class Bookmark {
    private final IntegerProperty step = new SimpleIntegerProperty();
    private final Map<Integer, Boolean> outcomes = new HashMap<>();

    /** From 0. */
    IntegerProperty stepProperty() {
        return step;
    }

    /** Whether the step's question was last answered rightly, or its goal reached. */
    Optional<Boolean> outcomeOf(int index) {
        return Optional.ofNullable(outcomes.get(index));
    }

    void note(boolean success) {
        outcomes.put(step.get(), success);
    }

    void reset() {
        step.set(0);
        outcomes.clear();
    }

    void copy(Bookmark other) {
        step.set(other.step.get());
        outcomes.putAll(other.outcomes);
    }
}
