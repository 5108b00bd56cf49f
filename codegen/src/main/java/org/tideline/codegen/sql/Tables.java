package org.tideline.codegen.sql;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.events.JsonLines;
import org.tideline.codegen.events.PlainFile;
import org.tideline.codegen.graph.Folders;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.nodes.sink.SinkType;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowFields;

/**
 * The tables of sources and sinks.
 *
 * @param period the job's watermark interval, if any source asks for one
 */
record Tables(Map<String, String> fileNames, Function<Stage, Feed> feeds, Folders folders, OptionalLong period) {
    private static final Texts TEXTS = Texts.of(Tables.class);

    /** With 0, Flink sends a file's watermark after each row that moves it. */
    long watermarkInterval() {
        return period.orElse(0);
    }

    void source(Place place) {
        Feed feed = feeds.apply(place.stage());
        if (place.stage().isLive()) {
            KafkaTables.source(place, feed, folders.home());
            return;
        }
        Translation translation = place.script().translation();
        Optional<PlainFile> plain = feed.plain().filter(PlainFile::suitsSql);
        String copy = "data/" + fileNames.get(place.stage().id()) + ".jsonl";
        if (plain.isEmpty()) {
            place.script().copy(copy, out -> feed.copyTo(out, JsonLines.Times.SQL));
            feed.describeCopy(copy, translation);
        }
        feed.describeEnd(translation);
        Options options = place.options();
        if (place.stage().needsTime(Port.MAIN) && (options.has("partitionBy") || options.has("watermark.idleAfter"))) {
            place.remark(Remark.Kind.DIFFERS, TEXTS.message("file.partitions"));
        }
        if (period.isPresent() && options.number("watermark.every") == 0) {
            place.remark(Remark.Kind.DIFFERS, TEXTS.message("file.periodic"));
        }
        TableDefinition table = new TableDefinition("filesystem")
                .option(
                        "path",
                        address(plain.map(PlainFile::path)
                                .orElse(folders.export().resolve(copy))))
                .option("format", "json");
        new SourceTable(place, feed, table).define(plain.map(PlainFile::times).orElse(Map.of()), Map.of());
    }

    void sink(Place place) {
        Stage stage = place.stage();
        boolean printed = !stage.options().has("path") && !stage.options().has("topic");
        TableDefinition table =
                printed ? new TableDefinition("print").option("print-identifier", stage.id()) : stored(place);
        Schema schema = stage.input().schema();
        for (Field field : schema.fields()) {
            // Only this type is written with its offset.
            table.column(
                    field.name(),
                    !printed && field.type() == Type.Scalar.TIMESTAMP
                            ? "TIMESTAMP_LTZ(3)"
                            : SqlSpelling.type(field.type()));
        }
        List<Phrase> values = new ArrayList<>(written(place));
        if (stage.options().is("timestamp", "event-time")) {
            String name = Place.free("record_time", schema.names());
            table.metadata(name, "TIMESTAMP(3)", "timestamp");
            values.add(Phrase.column(place.input().requireTime())
                    .cast(Type.Scalar.TIMESTAMP)
                    .as(name));
        }
        insert(place, table, values);
    }

    private static void insert(Place place, TableDefinition table, List<Phrase> values) {
        String id = place.stage().id();
        String name = SqlSpelling.name(id);
        place.script()
                .define(
                        place.stage(),
                        table.sql(id),
                        table.api(id) + "\n"
                                + place.calls(
                                        "select(" + Phrase.api(values) + ")",
                                        "executeInsert(" + JavaText.string(name) + ")")
                                + ";");
        place.script()
                .insert(
                        place.stage(),
                        "INSERT INTO %s\n%s\nFROM %s;"
                                .formatted(
                                        name,
                                        Phrase.clause("SELECT", values),
                                        place.input().sql()));
    }

    /** A sink takes one time attribute at most, and a DATE only with a cast. */
    private static List<Phrase> written(Place place) {
        List<Field> fields = place.stage().input().schema().fields();
        Predicate<Field> doubtful = field -> field.type() == Type.Scalar.TIMESTAMP
                && !field.name().equals(place.input().time())
                && !WindowFields.BOTH.contains(field);
        boolean derived = place.stage().ancestry().stream()
                .anyMatch(stage -> Set.of("sql", "interval-join", "window-join").contains(stage.type())
                        || stage.options().has("set"));
        return fields.stream()
                .map(field -> derived && doubtful.test(field)
                        ? Phrase.column(field.name()).cast(field.type())
                        : Phrase.column(field.name()))
                .toList();
    }

    private TableDefinition stored(Place place) {
        Optional<String> path = place.options().findText("path");
        boolean csv = path.filter(file -> SinkType.formatOf(Path.of(file)) == Sinks.Format.CSV)
                .isPresent();
        boolean changelog = place.stage().input().retracting();
        if (changelog || csv) {
            place.remark(Remark.Kind.NOTE, TEXTS.message(changelog ? "sink.changelog" : "sink.csv"));
        }
        if (csv
                && !changelog
                && place.stage().input().schema().fields().stream()
                        .anyMatch(field -> !(field.type() instanceof Type.Scalar))) {
            throw new Inexpressible(TEXTS.message("sink.nested"));
        }
        String format = changelog ? "debezium-json" : csv ? "csv" : "json";
        TableDefinition table = path.isPresent() ? files(place, path.get()) : KafkaTables.sink(place, folders.home());
        table.option("format", format);
        return format.equals("csv") ? table : table.option(format + ".timestamp-format.standard", "ISO-8601");
    }

    private TableDefinition files(Place place, String path) {
        String output = "output/" + fileNames.get(place.stage().id());
        place.remark(Remark.Kind.NOTE, TEXTS.message("sink.folder", output, path));
        return new TableDefinition("filesystem")
                .option("path", address(folders.export().resolve(output)));
    }

    /** Flink takes the path after the scheme as it is, and decodes no escapes. */
    private static String address(Path file) {
        return "file://" + file.toAbsolutePath().normalize().toUri().getPath().replaceFirst("(?<=.)/$", "");
    }
}
