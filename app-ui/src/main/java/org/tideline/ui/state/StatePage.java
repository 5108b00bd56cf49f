package org.tideline.ui.state;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages of the state view. */
public enum StatePage {
    BACKENDS,
    KEYS,
    SUBTASKS,
    CHECKPOINTS,
    CRASH,
    RESCALE;

    /** The page that a view's name such as {@code state.keys} stands for. */
    public static Optional<StatePage> named(@Nullable String view) {
        return Stream.of(values())
                .filter(page -> (StateView.ID + "." + page.key()).equals(view))
                .findFirst();
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
