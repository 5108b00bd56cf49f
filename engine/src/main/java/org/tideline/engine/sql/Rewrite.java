package org.tideline.engine.sql;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.calcite.sql.SqlNode;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.TidelineException;

/** A part of a query as the user wrote it but for some replaced parts, with the way back to the query's characters. */
final class Rewrite {
    private record Replacement(TextRange range, String text) {}

    private final SqlText query;
    private final TextRange whole;
    private final NavigableMap<Integer, Replacement> replacements = new TreeMap<>();

    Rewrite(SqlText query, TextRange whole) {
        this.query = query;
        this.whole = whole;
    }

    void replace(SqlNode part, String text) {
        TextRange range = query.range(part);
        // Next to a word, as in NOT`a`, a name that loses its back-ticks would run into it.
        boolean touches = (range.start() > whole.start() && isWordAt(range.start() - 1))
                || (range.end() < whole.end() && isWordAt(range.end()));
        replacements.put(range.start(), new Replacement(range, touches ? " " + text + " " : text));
    }

    String text() {
        StringBuilder text = new StringBuilder(query.text(whole));
        for (Replacement part : replacements.descendingMap().values()) {
            text.replace(part.range.start() - whole.start(), part.range.end() - whole.start(), part.text);
        }
        return text.toString();
    }

    /** Compiles the text, and lays a fault on the characters of the query that it came from. */
    <T> T check(Function<String, T> compiler) {
        try {
            return compiler.apply(text());
        } catch (ExpressionException e) {
            TextRange range = new TextRange(
                    origin(e.range().start()).start(),
                    origin(Math.max(e.range().start(), e.range().end() - 1)).end());
            throw new ExpressionException(e.message(), range, e);
        } catch (TidelineException e) {
            throw new ExpressionException(e.message(), whole, e);
        }
    }

    private boolean isWordAt(int index) {
        return StringUtils.isAlphanumeric(query.text(new TextRange(index, index + 1)));
    }

    private TextRange origin(int index) {
        int place = whole.start() + index;
        for (Replacement part : replacements.values()) {
            if (place < part.range.start()) {
                break;
            }
            if (place < part.range.start() + part.text.length()) {
                return part.range;
            }
            place += part.range.end() - part.range.start() - part.text.length();
        }
        return new TextRange(place, Math.min(place + 1, whole.end()));
    }
}
