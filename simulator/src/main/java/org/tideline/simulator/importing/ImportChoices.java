package org.tideline.simulator.importing;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Settings;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.run.Simulator;

/**
 * What the user has said about a file so far. All else is guessed.
 *
 * @param roles null until one of the guessed ones is changed
 */
public record ImportChoices(
        Node source, PropertyTree settings, @Nullable Roles roles) {
    public static ImportChoices of(Path file) {
        return new ImportChoices(
                FileImport.sourceOf(file.toAbsolutePath().normalize().toString()), PropertyTree.EMPTY, null);
    }

    /** Null leaves the property to be worked out. */
    public ImportChoices with(String property, @Nullable Object value) {
        return new ImportChoices(source.withProperty(property, value), settings, roles);
    }

    /** For a property that decides which columns there are, so that what was said of the old ones no longer holds. */
    public ImportChoices withLayout(String property, @Nullable Object value) {
        return new ImportChoices(source, settings, null)
                .with(DeclaredColumns.PARAMETER.path(), null)
                .with(property, value);
    }

    public ImportChoices withZone(@Nullable String zone) {
        return new ImportChoices(source, settings.with(Settings.TIME_ZONE.path(), zone), roles);
    }

    public ImportChoices withRoles(Roles changed) {
        return new ImportChoices(source, settings, changed);
    }

    public ImportChoices withType(String field, Type type) {
        String columns = DeclaredColumns.PARAMETER.path();

        Map<String, @Nullable Object> types = new LinkedHashMap<>(
                PropertyTree.of(source.properties().get(columns)).members());
        types.put(field, type.toString());
        return with(columns, types);
    }

    public FileImport open(Simulator simulator) {
        return new FileImport(simulator, source, settings, Path.of(""));
    }
}
