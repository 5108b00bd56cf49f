package org.tideline.simulator.generator;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.distribution.RejectionInversionZipfSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;

/**
 * Draws a recipe's events in the order in which they happen, and hands them out in that in which they arrive. Keys,
 * values and lags have a random stream each, so that changing one leaves the others as they were.
 */
final class Happenings {
    private static final Texts TEXTS = Texts.of(Happenings.class);
    private static final int MOST_UNDER_WAY = 2_000_000;

    /** Times are in milliseconds after the start. */
    static final class Drawn {
        final long id;
        final int key;
        final long time;
        final long arrival;
        final long[] values;

        Drawn(long id, int key, long time, long arrival, long[] values) {
            this.id = id;
            this.key = key;
            this.time = time;
            this.arrival = arrival;
            this.values = values;
        }
    }

    private final Recipe recipe;
    private final IntSupplier keys;
    private final DoubleSupplier lags;
    private final UniformRandomProvider values;
    private final UniformRandomProvider duplicates;
    private final Queue<Drawn> underWay = new PriorityQueue<>((left, right) -> left.arrival != right.arrival
            ? Long.compare(left.arrival, right.arrival)
            : Long.compare(left.id, right.id));
    private long drawn;
    private long drawnInBursts;

    Happenings(Recipe recipe) {
        this.recipe = recipe;
        SplitMix64 seeds = new SplitMix64(recipe.seed());
        keys = keys(recipe, new SplitMix64(seeds.nextLong()));
        lags = lags(recipe.lagKind(), new SplitMix64(seeds.nextLong()));
        values = new SplitMix64(seeds.nextLong());
        duplicates = new SplitMix64(seeds.nextLong());
    }

    /** Null after the last. */
    @Nullable
    Drawn next() {
        while (drawn < recipe.events() && (underWay.isEmpty() || underWay.element().arrival > now())) {
            draw();
        }
        return underWay.poll();
    }

    double progress() {
        return (double) drawn / recipe.events();
    }

    /** Worked out from the counts, since a running sum would drift. */
    private long now() {
        return (long)
                ((drawn - drawnInBursts + (double) drawnInBursts / recipe.burstFactor()) * recipe.spacingMillis());
    }

    private void draw() {
        long now = now();
        drawn++;
        drawnInBursts += recipe.burst().holds(now) ? 1 : 0;
        int key = keys.getAsInt();
        long[] drawnValues = new long[recipe.values().size()];
        Arrays.setAll(drawnValues, index -> recipe.values().get(index).draw(values));
        long arrival = arrivalAfter(now);
        if (key % recipe.partitions() == recipe.partitions() - 1
                && recipe.silence().holds(now)) {
            return;
        }
        long time = key == 0 ? now + recipe.clockSkewMillis() : now;
        underWay.add(new Drawn(drawn, key, time, arrival, drawnValues));
        if (recipe.duplicatesPercent() > 0 && duplicates.nextInt(100) < recipe.duplicatesPercent()) {
            long retry =
                    1 + duplicates.nextLong(Math.max(recipe.meanLagMillis(), (long) recipe.spacingMillis()) * 4 + 1);
            underWay.add(new Drawn(drawn, key, time, recipe.outage().after(arrival + retry), drawnValues));
        }
        if (underWay.size() > MOST_UNDER_WAY) {
            throw new DataException(TEXTS.message("tooManyUnderWay", MOST_UNDER_WAY));
        }
    }

    private long arrivalAfter(long now) {
        return recipe.outage().after(now + Math.round(lags.getAsDouble() * recipe.meanLagMillis()));
    }

    private static IntSupplier keys(Recipe recipe, UniformRandomProvider random) {
        if (recipe.skew() == 0) {
            return () -> random.nextInt(recipe.keys());
        }
        IntSupplier ranks = RejectionInversionZipfSampler.of(random, recipe.keys(), recipe.skew())::sample;
        return () -> ranks.getAsInt() - 1;
    }

    /** Each has a mean of 1. */
    private static DoubleSupplier lags(String kind, UniformRandomProvider random) {
        return switch (kind) {
            case "uniform" -> () -> 2 * random.nextDouble();
            case "exponential" -> ZigguratSampler.Exponential.of(random)::sample;
            case "lognormal" -> {
                DoubleSupplier normal = ZigguratSampler.NormalizedGaussian.of(random)::sample;
                yield () -> StrictMath.exp(normal.getAsDouble() - 0.5);
            }
            default -> () -> 0;
        };
    }
}
