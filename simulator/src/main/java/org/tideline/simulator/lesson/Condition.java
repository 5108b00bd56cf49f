package org.tideline.simulator.lesson;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;

/** A figure compared with a value or with another figure, as in {@code latency(per-10s) <= 8s}. */
record Condition(Figure figure, String operator, String bound) {
    private static final Texts TEXTS = Texts.of(Condition.class);
    private static final Pattern OPERATOR = Pattern.compile("<=|>=|!=|[=<>]");
    private static final List<String> OPERATORS = List.of("=", "!=", "<", "<=", ">", ">=");

    /** How one run stands against it. */
    record Outcome(Reading reading, boolean holds, Message summary) {}

    static Condition parse(String text) {
        Matcher operator = OPERATOR.matcher(text);
        if (!operator.find()) {
            throw TEXTS.error("condition.unreadable", Hints.excerpt(text));
        }
        return new Condition(
                Figure.parse(text.substring(0, operator.start())), operator.group(), text.substring(operator.end()));
    }

    Outcome in(Recording recording) {
        Reading reading = figure.in(recording);
        Unit unit = figure.measure().unit();
        double other = bound.contains("(") ? Figure.parse(bound).in(recording).value() : unit.read(bound, recording);
        return new Outcome(
                reading,
                holds(reading.value(), other),
                TEXTS.message(
                        "condition.summary",
                        figure.label(),
                        reading.shown(),
                        OPERATORS.indexOf(operator),
                        unit.spell(other, recording)));
    }

    /** Nothing is more or less than a value that is not there. */
    private boolean holds(double value, double other) {
        return switch (operator) {
            case "=" -> Double.compare(value, other) == 0;
            case "!=" -> Double.compare(value, other) != 0;
            case "<" -> value < other;
            case "<=" -> value <= other;
            case ">" -> value > other;
            default -> value >= other;
        };
    }
}
