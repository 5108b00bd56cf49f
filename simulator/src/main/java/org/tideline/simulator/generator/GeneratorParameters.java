package org.tideline.simulator.generator;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.Texts;

/** The properties of a generator. */
final class GeneratorParameters {
    private static final Texts TEXTS = Texts.of(GeneratorParameters.class);
    private static final ValueKind.Count ANY = new ValueKind.Count(-1_000_000_000, 1_000_000_000);
    private static final ValueKind.Count PERCENT = new ValueKind.Count(0, 100);

    static final Parameter<Integer> EVENTS =
            Parameter.of(TEXTS, "events", new ValueKind.Count(1, 2_000_000_000)).orElse(100L);
    static final Parameter<Integer> RATE =
            Parameter.of(TEXTS, "rate", new ValueKind.Count(1, 10_000_000)).orElse(2L);
    static final Parameter<Long> PER =
            Parameter.of(TEXTS, "per", ValueKind.Span.POSITIVE).orElse("1s").tuckedAway();
    static final Parameter<Integer> KEYS =
            Parameter.of(TEXTS, "keys", new ValueKind.Count(1, 2_000_000_000)).orElse(3L);
    static final Parameter<String> SKEW = Parameter.of(
                    TEXTS, "skew", ValueKind.Choice.of("none", "mild", "strong", "extreme"))
            .orElse("none");
    static final Parameter<String> LAG_KIND = Parameter.of(
                    TEXTS, "lag.kind", ValueKind.Choice.of("none", "uniform", "exponential", "lognormal"))
            .orElse("none");
    static final Parameter<Long> LAG_MEAN = Parameter.of(TEXTS, "lag.mean", ValueKind.Span.POSITIVE)
            .orElse("1s")
            .onlyWhen(LAG_KIND, "uniform", "exponential", "lognormal");
    static final Parameter<Integer> SEED = Parameter.of(TEXTS, "seed", ANY).orElse(1L);
    static final Parameter<String> START =
            Parameter.of(TEXTS, "start", new ValueKind.Text()).orElse("0s").tuckedAway();

    static final Parameter<String> VALUE_NAME =
            item("name", new ValueKind.Text()).mandatory();
    static final Parameter<Integer> VALUE_FROM = item("from", ANY).orElse(1L);
    static final Parameter<Integer> VALUE_TO = item("to", ANY).orElse(9L);
    static final Parameter<Integer> VALUE_DECIMALS =
            item("decimals", new ValueKind.Count(0, 6)).orElse(0L);
    static final Parameter<List<String>> VALUE_ONE_OF = item("oneOf", new ValueKind.Values());
    static final Parameter<List<Arguments>> VALUES = Parameter.of(
                    TEXTS,
                    "values",
                    new ValueKind.Items(List.of(VALUE_NAME, VALUE_FROM, VALUE_TO, VALUE_DECIMALS, VALUE_ONE_OF)))
            .orElse(List.of(Map.of("name", "amount")))
            .tuckedAway();

    static final Spell.Parameters BURST = Spell.Parameters.of(TEXTS, "burst");
    static final Parameter<Integer> BURST_FACTOR = Parameter.of(TEXTS, "burst.factor", new ValueKind.Count(2, 100_000))
            .orElse(10L)
            .tuckedAway();
    static final Spell.Parameters OUTAGE = Spell.Parameters.of(TEXTS, "outage");
    static final Parameter<Integer> PARTITION_COUNT = Parameter.of(
                    TEXTS, "partitionCount", new ValueKind.Count(1, 10_000))
            .orElse(1L)
            .tuckedAway();
    static final Spell.Parameters SILENCE = Spell.Parameters.of(TEXTS, "silence");
    static final Parameter<Long> CLOCK_SKEW =
            Parameter.of(TEXTS, "clockSkew", ValueKind.Span.SIGNED).orElse("0s").tuckedAway();
    static final Parameter<Integer> DUPLICATES =
            Parameter.of(TEXTS, "duplicates", PERCENT).orElse(0L).tuckedAway();

    static final List<Parameter<?>> ALL = Stream.of(
                    List.<Parameter<?>>of(EVENTS, RATE, PER, KEYS, SKEW, LAG_KIND, LAG_MEAN, SEED, START, VALUES),
                    BURST.all(),
                    List.<Parameter<?>>of(BURST_FACTOR),
                    OUTAGE.all(),
                    List.<Parameter<?>>of(PARTITION_COUNT),
                    SILENCE.all(),
                    List.<Parameter<?>>of(CLOCK_SKEW, DUPLICATES))
            .flatMap(List::stream)
            .toList();

    private GeneratorParameters() {}

    private static <T> Parameter<T> item(String path, ValueKind<T> kind) {
        return Parameter.of(TEXTS, path, kind).wordedAs("values." + path);
    }
}
