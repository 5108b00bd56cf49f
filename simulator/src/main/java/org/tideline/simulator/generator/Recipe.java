package org.tideline.simulator.generator;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.simulator.times.TypedTimes;

/**
 * All that decides a generator's events.
 *
 * @param skew the exponent of a Zipf distribution over the keys; 0 for an even one
 */
record Recipe(
        long seed,
        long events,
        long start,
        double spacingMillis,
        int keys,
        double skew,
        int partitions,
        String lagKind,
        long meanLagMillis,
        List<ValueField> values,
        Spell burst,
        int burstFactor,
        Spell outage,
        Spell silence,
        long clockSkewMillis,
        int duplicatesPercent) {
    static final int ID = 0;
    static final int KEY = 1;
    static final int PARTITION = 2;
    static final int TIME = 3;
    static final int ARRIVAL = 4;
    static final List<Field> FIXED_FIELDS = List.of(
            new Field("id", Type.Scalar.BIGINT),
            new Field("user", Type.Scalar.STRING),
            new Field("partition", Type.Scalar.BIGINT),
            new Field("time", Type.Scalar.TIMESTAMP),
            new Field("arrival", Type.Scalar.TIMESTAMP));

    private static final Texts TEXTS = Texts.of(Recipe.class);
    private static final Map<String, Double> SKEWS = Map.of("none", 0.0, "mild", 0.7, "strong", 1.2, "extreme", 2.0);

    static Recipe read(Arguments given, ZoneId zone) {
        Recipe recipe = new Recipe(
                given.get(GeneratorParameters.SEED),
                given.get(GeneratorParameters.EVENTS),
                PropertyException.blame(
                        GeneratorParameters.START.path(),
                        () -> TypedTimes.read(given.get(GeneratorParameters.START), zone)),
                (double) given.get(GeneratorParameters.PER) / given.get(GeneratorParameters.RATE),
                given.get(GeneratorParameters.KEYS),
                requireNonNull(SKEWS.get(given.get(GeneratorParameters.SKEW))),
                given.get(GeneratorParameters.PARTITION_COUNT),
                given.get(GeneratorParameters.LAG_KIND),
                given.find(GeneratorParameters.LAG_MEAN).orElse(0L),
                given.get(GeneratorParameters.VALUES).stream()
                        .map(ValueField::of)
                        .toList(),
                GeneratorParameters.BURST.read(given, false),
                given.get(GeneratorParameters.BURST_FACTOR),
                GeneratorParameters.OUTAGE.read(given, false),
                GeneratorParameters.SILENCE.read(given, true),
                given.get(GeneratorParameters.CLOCK_SKEW),
                given.get(GeneratorParameters.DUPLICATES));
        if (!Times.isInRange((long) (recipe.start + recipe.events * recipe.spacingMillis))) {
            throw new PropertyException(GeneratorParameters.EVENTS.path(), TEXTS.message("beyondTime"));
        }
        return recipe;
    }

    Schema schema() {
        return new Schema(Stream.concat(FIXED_FIELDS.stream(), values.stream().map(ValueField::field))
                .toList());
    }
}
