package org.tideline.engine.expression.function;

import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** LIKE and SIMILAR TO. */
final class Wildcards {
    private static final Texts TEXTS = Texts.of(Wildcards.class);

    /** A plain search for more than this could itself take too long. */
    private static final int LONGEST_UNMETERED = 100;

    private Wildcards() {}

    static Term like(Call call) {
        int escape = call.count() == 3 ? escape((String) call.constant(2)) : -1;
        return test(call, call.prepared(1, pattern -> like(pattern, escape)));
    }

    static Term similar(Call call) {
        if (call.count() == 3) {
            throw Functions.unsupported("SIMILAR TO … ESCAPE");
        }
        return test(call, call.prepared(1, Wildcards::similar));
    }

    private static Term test(Call call, Function<Operands, Predicate<String>> pattern) {
        return call.giving(SqlType.BOOLEAN, given -> pattern.apply(given).test(given.text(0)));
    }

    private static int escape(String text) {
        if (text.length() != 1) {
            throw TEXTS.error("like.escapeLength", Hints.excerpt(text));
        }
        return text.charAt(0);
    }

    private static Predicate<String> like(String pattern, int escape) {
        String core = StringUtils.strip(pattern, "%");
        if (escape >= 0 || core.length() > LONGEST_UNMETERED || StringUtils.containsAny(core, '%', '_')) {
            return matching(likeAsRegex(pattern, escape), pattern);
        }
        if (pattern.startsWith("%")) {
            return pattern.endsWith("%") ? text -> text.contains(core) : text -> text.endsWith(core);
        }
        return pattern.endsWith("%") ? text -> text.startsWith(core) : core::equals;
    }

    /** Each piece between two % takes its first fit and is never tried again, so nothing backtracks. */
    private static String likeAsRegex(String pattern, int escape) {
        StringBuilder regex = new StringBuilder("(?>");
        for (PrimitiveIterator.OfInt characters = pattern.codePoints().iterator(); characters.hasNext(); ) {
            int character = characters.nextInt();
            if (character == escape) {
                int escaped = characters.hasNext() ? characters.nextInt() : -1;
                if (escaped != '%' && escaped != '_' && escaped != escape) {
                    throw TEXTS.error("like.escape", Hints.excerpt(pattern), Character.toString(escape));
                }
                regex.append(literal(escaped));
            } else {
                regex.append(character == '%' ? ")(?>(?s:.*?)" : character == '_' ? "." : literal(character));
            }
        }
        return regex.append("\\z)").toString();
    }

    private static String literal(int character) {
        return "\\x{" + Integer.toHexString(character) + "}";
    }

    private static Predicate<String> similar(String pattern) {
        if (pattern.contains("[:")) {
            throw Functions.unsupported("SIMILAR TO [:CLASS:]");
        }
        StringBuilder regex = new StringBuilder();
        boolean inSet = false;
        for (int index = 0; index < pattern.length(); index++) {
            char character = pattern.charAt(index);
            inSet = character == '[' || (inSet && character != ']');
            switch (character) {
                case '%' -> regex.append(inSet ? "%" : "(?s:.*)");
                case '_' -> regex.append(inSet ? '_' : '.');
                case '\\', '$' -> regex.append(literal(character));
                default -> regex.append(character);
            }
        }
        return matching(regex.toString(), pattern);
    }

    private static Predicate<String> matching(String regex, String written) {
        Regex compiled = new Regex(regex, written);
        return text -> Objects.equals(compiled.search(text, Matcher::matches), true);
    }
}
