package org.tideline.engine.watermark;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.Description;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;

/**
 * A node's {@code watermark} property.
 *
 * @param periodMillis 0 for a watermark after each event
 * @param idleAfterMillis 0 if partitions never go idle
 */
public record WatermarkStrategy(Rule rule, long periodMillis, long idleAfterMillis) {
    private static final Texts TEXTS = Texts.of(WatermarkStrategy.class);

    private static final Parameter<String> STRATEGY = Parameter.of(
                    TEXTS, "watermark.strategy", ValueKind.Choice.of("monotonous", "bounded", "custom", "none"))
            .orElse("monotonous");
    private static final Parameter<Long> DELAY = Parameter.of(TEXTS, "watermark.delay", ValueKind.Span.NOT_NEGATIVE)
            .mandatory()
            .onlyWhen(STRATEGY, "bounded");
    private static final Parameter<String> DELAY_OF_ROW = Parameter.of(TEXTS, "watermark.delay", new ValueKind.Sql())
            .wordedAs("watermark.customDelay")
            .mandatory()
            .onlyWhen(STRATEGY, "custom");
    private static final Parameter<Long> EVERY = Parameter.of(TEXTS, "watermark.every", new ValueKind.Span(1, "event"))
            .orElse("event")
            .tuckedAway();
    private static final Parameter<Long> IDLE_AFTER =
            Parameter.of(TEXTS, "watermark.idleAfter", ValueKind.Span.POSITIVE).tuckedAway();

    public static final List<Parameter<?>> PARAMETERS = List.of(STRATEGY, DELAY, DELAY_OF_ROW, EVERY, IDLE_AFTER);

    /** The watermark that one row alone would justify. */
    @FunctionalInterface
    interface Rule {
        long after(Row row, Cell scratch);
    }

    record FixedDelay(long millis) implements Rule {
        @Override
        public long after(Row row, Cell scratch) {
            return after(row.time());
        }

        long after(long time) {
            return time - millis - 1;
        }
    }

    /** The scope is that of the rows once they have their new times. */
    public static WatermarkStrategy read(Arguments arguments, Scope scope) {
        Rule rule = switch (arguments.get(STRATEGY)) {
            case "none" -> (row, scratch) -> Times.NO_WATERMARK;
            case "custom" ->
                PropertyException.blame(DELAY_OF_ROW.path(), () -> custom(arguments.get(DELAY_OF_ROW), scope));
            default -> new FixedDelay(arguments.find(DELAY).orElse(0L));
        };
        return new WatermarkStrategy(
                rule, arguments.get(EVERY), arguments.find(IDLE_AFTER).orElse(0L));
    }

    /** How far a valid node's watermark stays behind its newest event, if that is the same for all events. */
    public static Optional<Long> fixedDelayOf(Node node) {
        Arguments arguments = new Arguments(node.properties());
        return arguments.get(STRATEGY).equals("monotonous") ? Optional.of(0L) : arguments.find(DELAY);
    }

    public static boolean sendsNone(Node node) {
        return new Arguments(node.properties()).get(STRATEGY).equals("none");
    }

    public static boolean isMadeBy(Description type) {
        return type.parameters().contains(STRATEGY);
    }

    public static Node withDelay(Node node, long millis) {
        return node.withProperty(STRATEGY.path(), "bounded").withProperty(DELAY.path(), Durations.format(millis));
    }

    public static Node withPeriod(Node node, long millis) {
        return node.withProperty(EVERY.path(), Durations.format(millis));
    }

    public static Node withoutPeriod(Node node) {
        return node.withProperty(EVERY.path(), null);
    }

    public static Node withNone(Node node) {
        return node.withProperty("watermark", null).withProperty(STRATEGY.path(), "none");
    }

    public static Node withIdleAfter(Node node, long millis) {
        return node.withProperty(IDLE_AFTER.path(), Durations.format(millis));
    }

    public static Message summary(Arguments arguments) {
        return arguments
                .find(DELAY)
                .map(delay -> TEXTS.message("summary.bounded", Durations.format(delay)))
                .orElseGet(() -> TEXTS.message("summary." + arguments.get(STRATEGY)));
    }

    private static Rule custom(String sql, Scope scope) {
        Expression delay = Expressions.compile(sql, scope);
        if (delay.type() != Type.Scalar.BIGINT) {
            throw TEXTS.error("delay.notWhole", delay.type().toString());
        }
        return (row, scratch) -> {
            if (!delay.evaluate(row, scratch)) {
                return Times.NO_WATERMARK;
            }
            long watermark = row.time() - scratch.word;
            if (!Times.isInRange(watermark)) {
                throw TEXTS.error("delay.outOfRange", Long.toString(scratch.word));
            }
            return watermark;
        };
    }
}
