package org.tideline.simulator.importing;

import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.run.Simulator;

/**
 * What the start of a file shows, read with the user's choices.
 *
 * @param sample with its times as the file spells them
 * @param properties of the source: those that were given, and those that were worked out
 * @param times what could hold a time: those that look like one first
 * @param problem why no pipeline can be made yet
 */
public record ImportPreview(
        FileSample sample,
        PropertyTree properties,
        Roles roles,
        List<List<String>> times,
        List<Message> findings,
        @Nullable Problem problem) {
    private static final Texts TEXTS = Texts.of(ImportPreview.class);
    private static final Roles NO_ROLES = new Roles(List.of(), List.of(), null, null);

    public static ImportPreview of(ImportChoices choices, Simulator simulator) {
        FileImport file = choices.open(simulator);
        try {
            FileSample sample = file.sample();
            Roles roles = choices.roles() == null ? file.guess(List.of()) : choices.roles();
            Plan timed = file.plan(roles);
            Plan readable = timed.problems().isEmpty() ? timed : file.plan(NO_ROLES);
            SourceData data = readable.requireValid().sources().get(0);
            Map<String, @Nullable Object> properties =
                    new LinkedHashMap<>(choices.source().properties().members());
            data.foundProperties().forEach(properties::putIfAbsent);
            return new ImportPreview(
                    sample,
                    new PropertyTree(properties),
                    roles,
                    timesIn(sample, readable.settings().zone()),
                    data.findings(),
                    problemOf(timed, roles));
        } catch (TidelineException unreadable) {
            return new ImportPreview(
                    new FileSample(Schema.of(), List.of()),
                    choices.source().properties(),
                    NO_ROLES,
                    List.of(),
                    List.of(),
                    problemOf(unreadable));
        }
    }

    /** With the property that would mend it, if there is one. */
    public static Problem problemOf(TidelineException fault) {
        Problem problem = fault instanceof InvalidPipelineException invalid
                ? invalid.problems().get(0)
                : new Problem(null, null, fault.message(), true);
        return FileParameters.asksForEncoding(problem.message())
                ? new Problem(null, FileParameters.ENCODING.path(), problem.message(), true)
                : problem;
    }

    /** As the pipeline will see the field. */
    public Type typeOf(String field) {
        boolean time =
                roles.eventTime().equals(List.of(field)) || roles.arrivalTime().equals(List.of(field));
        return time
                ? Type.Scalar.TIMESTAMP
                : FieldPath.require(sample.schema(), field).type();
    }

    private static @Nullable Problem problemOf(Plan timed, Roles roles) {
        return roles.eventTime().isEmpty()
                ? new Problem(null, SourceParameters.EVENT_TIME.path(), TEXTS.message("noTime"), false)
                : timed.problems().stream().findFirst().orElse(null);
    }

    private static List<List<String>> timesIn(FileSample sample, ZoneId zone) {
        return Stream.concat(
                        TimeColumn.allIn(sample, zone).stream().map(column -> column.fields),
                        sample.fields().stream().map(List::of))
                .distinct()
                .toList();
    }
}
