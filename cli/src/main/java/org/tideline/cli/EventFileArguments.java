package org.tideline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.importing.FileImport;
import org.tideline.simulator.importing.FileSample;
import org.tideline.simulator.importing.Roles;
import org.tideline.simulator.run.Simulator;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The event file that a subcommand works on, and the options that say which field is which. */
final class EventFileArguments {
    static final Path HERE = Path.of("");
    private static final Texts TEXTS = Texts.of(EventFileArguments.class);
    private static final String NONE = "none";

    @Parameters(paramLabel = "EVENTS", descriptionKey = "events")
    String file = "";

    @Option(names = "--time", paramLabel = "F")
    List<String> time = new ArrayList<>();

    @Option(names = "--arrival", paramLabel = "F")
    @Nullable
    String arrival;

    @Option(names = "--partition", paramLabel = "F")
    @Nullable
    String partition;

    @Option(names = "--key", paramLabel = "F")
    @Nullable
    String key;

    @Option(names = "--zone", paramLabel = "ZONE")
    @Nullable
    String zone;

    @Option(names = "--set", paramLabel = "PROPERTY=VALUE", descriptionKey = "sourceProperty")
    Map<String, String> properties = new LinkedHashMap<>();

    FileImport open(Simulator simulator) {
        return new FileImport(
                simulator,
                Overrides.withProperties(FileImport.sourceOf(file), properties),
                PropertyTree.EMPTY.with(Settings.TIME_ZONE.path(), zone),
                HERE);
    }

    /** Those that were given, and guesses for the rest. */
    Roles roles(FileImport events) {
        FileSample sample = events.sample();
        Stream.concat(time.stream(), Stream.of(arrival, partition, key))
                .filter(field -> field != null && !field.equals(NONE))
                .forEach(field -> Refusal.reading(file, () -> FieldPath.require(sample.schema(), field)));
        Roles roles = events.guess(time);
        if (roles.eventTime().isEmpty()) {
            throw new Refusal(TEXTS.message("events.noTime", file, Hints.excerpt(String.join(", ", sample.fields()))));
        }
        if (arrival != null) {
            roles = roles.withArrivalTime(arrival.equals(NONE) ? List.of() : List.of(arrival));
        }
        if (partition != null) {
            roles = roles.withPartition(partition.equals(NONE) ? null : partition);
        }
        return key == null ? roles : roles.withKey(key.equals(NONE) ? null : key);
    }

    static Message describe(Roles roles) {
        return TEXTS.message(
                "events.roles",
                String.join(" + ", roles.eventTime()),
                roles.arrivalTime().isEmpty()
                        ? TEXTS.message("events.fileOrder")
                        : String.join(" + ", roles.arrivalTime()),
                requireNonNullElse(roles.partition(), TEXTS.message("events.none")),
                requireNonNullElse(roles.key(), TEXTS.message("events.none")));
    }
}
