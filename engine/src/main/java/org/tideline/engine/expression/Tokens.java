package org.tideline.engine.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.expression.term.Limits;

/** The words, literals and single signs of a text, without its spaces and comments. It does not load the parser. */
public final class Tokens {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>--[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))|'[^']*+'?|`[^`]*+`?|\\d[\\w.]*+|[\\p{L}_$][\\p{L}\\d_$]*+|\\S");
    private static final Map<String, String> FOREIGN_OPERATORS = Map.of("==", "=", "!=", "<>", "&&", "AND");

    private Tokens() {}

    public static List<Excerpt> of(String sql) {
        List<Excerpt> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(sql); token.find(); ) {
            if (token.group("comment") == null) {
                tokens.add(Excerpt.of(sql, token.start(), token.end()));
            }
        }
        return tokens;
    }

    /**
     * Finds the faults that the parser would explain badly, or be slow to find.
     *
     * @param tooDeep the key of the message for too many open brackets
     * @return for the place of each bracket, the place of its partner
     */
    static NavigableMap<Integer, Integer> check(List<Excerpt> tokens, String tooDeep) {
        NavigableMap<Integer, Integer> partners = new TreeMap<>();
        Deque<Excerpt> open = new ArrayDeque<>();
        for (Excerpt token : tokens) {
            String text = token.text();
            if (text.equals("(") || text.equals("[")) {
                open.push(token);
            } else if ((text.equals(")") || text.equals("]")) && !open.isEmpty()) {
                int opening = open.pop().range().start();
                partners.put(opening, token.range().start());
                partners.put(token.range().start(), opening);
            }
            if (open.size() > Limits.DEEPEST_BRACKETS) {
                throw token.error(tooDeep, Limits.DEEPEST_BRACKETS);
            }
            checkSpelling(token);
        }
        if (!open.isEmpty()) {
            throw open.peek().error("syntax.unclosed", open.peek().text());
        }
        return partners;
    }

    private static void checkSpelling(Excerpt token) {
        String text = token.text();
        int start = token.range().start();
        if ((text.startsWith("'") || text.startsWith("`")) && text.lastIndexOf(text.charAt(0)) == 0) {
            throw token.error("syntax.unclosed", text.substring(0, 1));
        }
        if ("\"“”‘’".contains(text)) {
            throw token.error("syntax.quotes", text);
        }
        FOREIGN_OPERATORS.forEach((foreign, own) -> {
            if (token.whole().startsWith(foreign, start)) {
                throw Excerpt.of(token.whole(), start, start + foreign.length()).error("syntax.foreign", foreign, own);
            }
        });
    }
}
