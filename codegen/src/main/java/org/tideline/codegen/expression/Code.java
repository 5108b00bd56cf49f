package org.tideline.codegen.expression;

import java.util.List;
import java.util.stream.Collectors;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.text.Texts;

/** A Java expression, with how loosely it holds together. */
public record Code(String text, Level level) {
    static final Code TRUE = atom("true");
    static final Code FALSE = atom("false");
    private static final Texts TEXTS = Texts.of(Code.class);
    private static final int LONGEST = 20_000;

    /** Java's precedence, from the tightest. */
    public enum Level {
        ATOM,
        UNARY,
        PRODUCT,
        SUM,
        RELATION,
        EQUALITY,
        AND,
        OR,
        CHOICE
    }

    public Code {
        if (text.length() > LONGEST) {
            throw new Inexpressible(TEXTS.message("tooLong", LONGEST));
        }
    }

    static Code atom(String text) {
        return new Code(text, Level.ATOM);
    }

    public static Code all(List<Code> conditions) {
        return joined(conditions, " && ", Level.AND, TRUE);
    }

    static Code any(List<Code> conditions) {
        return joined(conditions, " || ", Level.OR, FALSE);
    }

    /** In brackets, if it is looser than this. */
    public String at(Level loosest) {
        return level.compareTo(loosest) > 0 ? "(" + text + ")" : text;
    }

    /** Calls a method of its value, which is written with its brackets. */
    Code call(String method) {
        return atom(at(Level.ATOM) + "." + method);
    }

    Code prefixed(String operator) {
        return new Code(operator + at(Level.ATOM), Level.UNARY);
    }

    Code infix(String operator, Level own, Code right) {
        return new Code(
                at(own) + " " + operator + " " + (right.level.compareTo(own) < 0 ? right.text : "(" + right.text + ")"),
                own);
    }

    Code choose(Code then, Code otherwise) {
        if (equals(TRUE) || equals(FALSE)) {
            return equals(TRUE) ? then : otherwise;
        }
        return new Code(at(Level.OR) + " ? " + then.at(Level.OR) + " : " + otherwise.text, Level.CHOICE);
    }

    @Override
    public String toString() {
        return text;
    }

    private static Code joined(List<Code> conditions, String operator, Level level, Code neutral) {
        List<Code> parts = conditions.stream()
                .filter(part -> !part.equals(neutral))
                .distinct()
                .toList();
        if (parts.size() < 2) {
            return parts.isEmpty() ? neutral : parts.get(0);
        }
        // An AND within an OR needs no brackets, but reads better with them.
        return new Code(
                parts.stream()
                        .map(part -> part.at(part.level == level ? level : Level.EQUALITY))
                        .collect(Collectors.joining(operator)),
                level);
    }
}
