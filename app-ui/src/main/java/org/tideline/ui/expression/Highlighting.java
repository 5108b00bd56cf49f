package org.tideline.ui.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.TextRange;

/** Cuts an expression, which may be half typed, into runs of one style. */
final class Highlighting {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>--.*+|/\\*(?s:.*?)(?:\\*/|\\z))|(?<string>'[^']*+'?)|`[^`]*+`?|(?<number>\\d[\\d.]*+(?:[eE][-+]?\\d+)?)|(?<word>[\\p{L}_][\\p{L}\\p{N}_]*+)(?=(?<call>\\s*\\()?)");
    private static final Pattern WORD_SO_FAR = Pattern.compile("(?<![\\p{L}\\p{N}_.])[\\p{L}_][\\p{L}\\p{N}_.]*+$");

    /** Characters with the same style classes. */
    record Run(int start, int end, List<String> styles) {}

    private Highlighting() {}

    /** A fault that lies past the end, where something is missing, marks the last character. */
    static List<Run> runs(String text, Lexicon lexicon, @Nullable TextRange fault) {
        String[] kinds = new String[text.length()];
        Arrays.fill(kinds, "plain");
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            Arrays.fill(kinds, token.start(), token.end(), kindOf(token, lexicon));
        }
        int faultStart = fault == null ? text.length() : Math.min(fault.start(), text.length() - 1);
        int faultEnd = fault == null ? text.length() : Math.max(fault.end(), faultStart + 1);
        List<Run> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            if (end == text.length() || !kinds[end].equals(kinds[start]) || end == faultStart || end == faultEnd) {
                boolean atFault = start >= faultStart && start < faultEnd;
                runs.add(new Run(
                        start,
                        end,
                        atFault ? List.of("token", kinds[start], "at-fault") : List.of("token", kinds[start])));
                start = end;
            }
        }
        return runs;
    }

    /** The start of a name with which the text ends; nothing at all within quotes or a comment, where no name can be meant. */
    static Optional<String> wordAtEnd(String text) {
        boolean quoted = TOKEN.matcher(text)
                .results()
                .filter(token -> token.end() == text.length())
                .map(MatchResult::group)
                .anyMatch(token -> token.matches("(?s)'[^']*|`[^`]*|--.*|/\\*.*"));
        Matcher word = WORD_SO_FAR.matcher(text);
        return quoted ? Optional.empty() : Optional.of(word.find() ? word.group() : "");
    }

    private static String kindOf(Matcher token, Lexicon lexicon) {
        if (token.group("comment") != null) {
            return "comment";
        }
        String word = token.group("word");
        if (word == null) {
            return token.group("string") != null ? "string" : token.group("number") != null ? "number" : "plain";
        }
        if (lexicon.isKeyword(word)) {
            return "keyword";
        }
        return token.group("call") == null ? "plain" : "function";
    }
}
