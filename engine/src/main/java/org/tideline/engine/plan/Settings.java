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
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The settings of a pipeline that bear on a run. */
public record Settings(Backend backend, ZoneId zone) {
    private static final Texts TEXTS = Texts.of(Settings.class);
    private static final ValueKind.Count SUBTASKS = new ValueKind.Count(1, 32_768);

    public static final Parameter<String> BACKEND = Parameter.of(
                    TEXTS, "backend", ValueKind.Choice.of("memory", "fs", "rocksdb"))
            .orElse("fs");
    public static final Parameter<String> TIME_ZONE =
            Parameter.of(TEXTS, "timeZone", new ValueKind.Text()).orElse("UTC");
    public static final Parameter<Integer> PARALLELISM =
            Parameter.of(TEXTS, "parallelism", SUBTASKS).orElse(1L).tuckedAway();
    private static final Parameter<Integer> MAX_PARALLELISM =
            Parameter.of(TEXTS, "maxParallelism", SUBTASKS).orElse(128L).tuckedAway();
    public static final Parameter<Long> CHECKPOINT_EVERY =
            Parameter.of(TEXTS, "checkpointEvery", ValueKind.Span.POSITIVE).tuckedAway();
    public static final List<Parameter<?>> PARAMETERS =
            List.of(BACKEND, TIME_ZONE, PARALLELISM, MAX_PARALLELISM, CHECKPOINT_EVERY);

    static final Settings DEFAULT = new Settings(Backend.FS, ZoneOffset.UTC);

    static Settings read(Arguments arguments) {
        int parallelism = arguments.get(PARALLELISM);
        int most = arguments.get(MAX_PARALLELISM);
        if (parallelism > most) {
            throw new PropertyException(PARALLELISM.path(), TEXTS.message("parallelism.tooHigh", parallelism, most));
        }
        Backend backend = Backend.valueOf(arguments.get(BACKEND).toUpperCase(Locale.ROOT));
        return new Settings(backend, zoneNamed(arguments.get(TIME_ZONE)));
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
