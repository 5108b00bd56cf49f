package org.tideline.simulator.live;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The title and header that an input may start with. A file that starts anew may repeat them, or may not. */
record LinesAbove(List<String> expected, Message origin) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final Pattern PADDING = Pattern.compile("[,;|] ");

    /**
     * Quotes and letter case do not count.
     *
     * @throws DataException if it is the header padded or in another order, below which values would be misread
     */
    boolean include(long line, String text) {
        if (line < 1 || line > expected.size()) {
            return false;
        }
        String known = expected.get((int) line - 1);
        List<String> names = wordsOf(known);
        List<String> given = wordsOf(text);
        if (names.equals(given)) {
            if (line == expected.size()
                    && PADDING.matcher(text).find()
                    && !PADDING.matcher(known).find()) {
                throw new DataException(Texts.of(LinesAbove.class).message("padded", origin, line));
            }
            return !names.isEmpty() || known.equals(text);
        }
        if (line == expected.size() && names.size() == given.size() && given.containsAll(names)) {
            throw new DataException(Texts.of(LinesAbove.class)
                    .message("reordered", origin, line, Hints.excerpt(text), Hints.excerpt(known)));
        }
        return false;
    }

    private static List<String> wordsOf(String line) {
        return WORD.matcher(line.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
