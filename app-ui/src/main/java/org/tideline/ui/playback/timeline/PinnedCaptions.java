package org.tideline.ui.playback.timeline;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Difference;
import org.tideline.simulator.recording.Recording;

/** Names the two sides of a comparison by what was changed between them. */
record PinnedCaptions(List<Difference> differences) {
    private static final Texts TEXTS = Texts.of(PinnedCaptions.class);

    PinnedCaptions(Recording pinned, Recording current) {
        this(Difference.between(pinned.plan().pipeline(), current.plan().pipeline()));
    }

    String pinned() {
        return TEXTS.text("side.pinned", settings(Difference::before));
    }

    String current() {
        return TEXTS.text(
                "side.current", differences.isEmpty() ? TEXTS.text("side.same") : settings(Difference::after));
    }

    private String settings(Function<Difference, @Nullable Object> side) {
        return differences.stream()
                .map(difference -> difference.path() + " " + spell(side.apply(difference)))
                .collect(Collectors.joining(", "));
    }

    private static String spell(@Nullable Object value) {
        if (value instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance)) {
            return "(" + list.size() + ")";
        }
        return value == null ? "–" : Hints.excerpt(value.toString());
    }
}
