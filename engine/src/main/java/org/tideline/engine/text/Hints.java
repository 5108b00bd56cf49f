package org.tideline.engine.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** The parts of an error message that help to find and fix a value. */
public final class Hints {
    private static final Texts TEXTS = Texts.of(Hints.class);
    private static final int LONGEST_EXCERPT = 60;
    private static final int MOST_CHOICES_LISTED = 12;

    private Hints() {}

    /** A sentence that names the known name nearest to a wrong one, and lists the others if that is far off. */
    public static Message nearest(String wrong, Collection<String> known) {
        String typed = excerpt(wrong);
        List<String> ranked = known.stream()
                .map(Hints::excerpt)
                .sorted(Comparator.comparingInt(name -> distance(typed, name)))
                .toList();
        if (ranked.isEmpty()) {
            return TEXTS.message("hint.none");
        }
        String best = ranked.get(0);
        if (ranked.size() == 1 || distance(typed, best) <= Math.max(1, typed.length() / 3)) {
            return TEXTS.message("hint.nearest", best);
        }
        String others = ranked.stream().skip(1).limit(MOST_CHOICES_LISTED).collect(Collectors.joining(", "));
        return TEXTS.message("hint.choices", best, ranked.size() > MOST_CHOICES_LISTED + 1 ? others + ", …" : others);
    }

    /** A user's value, short enough to quote. */
    public static String excerpt(@Nullable Object value) {
        return StringUtils.abbreviate(String.valueOf(value), "…", LONGEST_EXCERPT);
    }

    private static int distance(String left, String right) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(left.toLowerCase(Locale.ROOT), right.toLowerCase(Locale.ROOT));
    }
}
