package org.tideline.engine.plan;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.rocksdb.RocksSettings;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * The settings of a pipeline that bear on a run.
 *
 * @param checkpointEveryMillis 0 for no checkpoints
 * @param checkpointLimitBytes the largest checkpoint that the backend {@code memory} takes
 * @param heapBudgetBytes 0 for no budget
 */
public record Settings(
        Backend backend,
        ZoneId zone,
        KeyGroups keyGroups,
        long checkpointEveryMillis,
        int checkpointsKept,
        long checkpointLimitBytes,
        long heapBudgetBytes,
        RocksSettings rocks) {
    private static final Texts TEXTS = Texts.of(Settings.class);
    private static final ValueKind.Count SUBTASKS = new ValueKind.Count(1, 32_768);

    public static final Parameter<String> BACKEND = Parameter.of(
                    TEXTS, "backend", ValueKind.Choice.of("memory", "fs", "rocksdb"))
            .orElse("fs");
    public static final Parameter<String> TIME_ZONE =
            Parameter.of(TEXTS, "timeZone", new ValueKind.Text()).orElse("UTC");
    public static final Parameter<Integer> PARALLELISM =
            Parameter.of(TEXTS, "parallelism", SUBTASKS).orElse(1L);
    public static final Parameter<Long> CHECKPOINT_EVERY =
            Parameter.of(TEXTS, "checkpointEvery", ValueKind.Span.POSITIVE);
    public static final Parameter<String> HEAP_BUDGET = size("heapBudget");
    public static final Parameter<Integer> MAX_PARALLELISM =
            Parameter.of(TEXTS, "maxParallelism", SUBTASKS).orElse(128L).tuckedAway();
    private static final Parameter<Integer> CHECKPOINTS_KEPT = Parameter.of(
                    TEXTS, "checkpointsKept", new ValueKind.Count(1, 1000))
            .orElse(3L)
            .tuckedAway();
    public static final Parameter<String> CHECKPOINT_LIMIT =
            size("checkpointLimit").orElse("5MiB");
    private static final Parameter<String> BLOCK_CACHE = size("blockCache").orElse("32MiB");
    private static final Parameter<String> WRITE_BUFFER = size("writeBuffer").orElse("64MiB");

    private static final Parameter<String> WRITE_BACK_CACHE = size("writeBackCache");

    public static final List<Parameter<?>> PARAMETERS = List.of(
            BACKEND,
            TIME_ZONE,
            PARALLELISM,
            CHECKPOINT_EVERY,
            HEAP_BUDGET,
            MAX_PARALLELISM,
            CHECKPOINTS_KEPT,
            CHECKPOINT_LIMIT,
            BLOCK_CACHE,
            WRITE_BUFFER,
            WRITE_BACK_CACHE);

    /** The same on another backend, or with other checkpoints or another heap budget. */
    public Settings with(Backend other, long everyMillis, long budgetBytes) {
        return new Settings(
                other, zone, keyGroups, everyMillis, checkpointsKept, checkpointLimitBytes, budgetBytes, rocks);
    }

    static Settings read(Arguments arguments) {
        int parallelism = arguments.get(PARALLELISM);
        int most = arguments.get(MAX_PARALLELISM);
        if (parallelism > most) {
            throw new PropertyException(PARALLELISM.path(), TEXTS.message("parallelism.tooHigh", parallelism, most));
        }
        return new Settings(
                Backend.valueOf(arguments.get(BACKEND).toUpperCase(Locale.ROOT)),
                zoneNamed(arguments.get(TIME_ZONE)),
                new KeyGroups(most, parallelism),
                arguments.find(CHECKPOINT_EVERY).orElse(0L),
                arguments.get(CHECKPOINTS_KEPT),
                bytes(arguments, CHECKPOINT_LIMIT),
                bytes(arguments, HEAP_BUDGET),
                new RocksSettings(
                        bytes(arguments, BLOCK_CACHE),
                        bytes(arguments, WRITE_BUFFER),
                        arguments.find(WRITE_BACK_CACHE).isPresent()
                                ? bytes(arguments, WRITE_BACK_CACHE)
                                : RocksSettings.DEFAULT.writeBackBytes()));
    }

    private static Parameter<String> size(String path) {
        return Parameter.of(TEXTS, path, new ValueKind.Text()).tuckedAway();
    }

    private static long bytes(Arguments arguments, Parameter<String> size) {
        return PropertyException.blame(
                size.path(), () -> arguments.find(size).map(ByteSizes::parse).orElse(0L));
    }

    private static ZoneId zoneNamed(String name) {
        try {
            // Naming UTC by its id would load the whole time-zone database.
            return name.equals("UTC") ? ZoneOffset.UTC : ZoneId.of(name);
        } catch (DateTimeException e) {
            Message hint = Hints.nearest(name, new TreeSet<>(ZoneId.getAvailableZoneIds()));
            throw new PropertyException(TIME_ZONE.path(), TEXTS.message("timeZone.unknown", Hints.excerpt(name), hint));
        }
    }
}
