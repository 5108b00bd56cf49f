package org.tideline.codegen.sql;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.events.TimeForm;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.pipeline.Port;

/** The columns and the watermark of a source's table, and a view of it if its times must be converted. */
final class SourceTable {
    private final Place place;
    private final Feed feed;
    private final TableDefinition table;

    /** The computed column that stands for a field, by the field's name. */
    private final Map<String, String> converted = new HashMap<>();

    SourceTable(Place place, Feed feed, TableDefinition table) {
        this.place = place;
        this.feed = feed;
        this.table = table;
    }

    /**
     * @param spellings a time that has none here is written as Flink writes one
     * @param metadata for the fields that are no part of a record's value, the connector's keys
     */
    void define(Map<String, TimeForm> spellings, Map<String, String> metadata) {
        Schema schema = feed.schema();
        for (Field field : schema.fields()) {
            TimeForm spelling = spellings.get(field.name());
            if (metadata.containsKey(field.name())) {
                table.metadata(field.name(), SqlSpelling.type(field.type()), metadata.get(field.name()));
            } else if (spelling == null) {
                table.column(field.name(), SqlSpelling.type(field.type()));
            } else {
                convert(field.name(), spelling);
            }
        }
        String time =
                feed.time().map(field -> schema.field(field.index()).name()).orElse(null);
        if (time != null) {
            table.watermark(columnOf(time), watermark(SqlSpelling.name(columnOf(time))));
        }
        publish(time);
    }

    private void publish(@Nullable String time) {
        SqlScript script = place.script();
        String id = place.stage().id();
        String name = converted.isEmpty() ? id : script.freeName(id + "_raw");
        String from = "tables.from(" + JavaText.string(SqlSpelling.name(name)) + ")";
        script.registered(name);
        if (converted.isEmpty()) {
            Relation relation = new Relation(id, script.variable(id), time, false);
            script.define(
                    place.stage(),
                    table.sql(name),
                    table.api(name) + "\nTable " + relation.variable() + " = " + from + ";");
            script.connect(new Port(id, Port.MAIN), relation);
            return;
        }
        script.define(place.stage(), table.sql(name), table.api(name));
        List<Phrase> items = feed.schema().names().stream()
                .map(field -> Phrase.column(columnOf(field)).as(field))
                .toList();
        place.view(
                Phrase.clause("SELECT", items) + "\nFROM " + SqlSpelling.name(name),
                Chains.of(from, "select(" + Phrase.api(items) + ")"),
                time,
                false);
    }

    private void convert(String field, TimeForm spelling) {
        String raw = SqlSpelling.name(field);
        String millis = switch (spelling) {
            case EPOCH_SECONDS -> "CAST(" + raw + " * 1000 AS BIGINT)";
            case EPOCH_MICROS -> raw + " / 1000";
            case EPOCH_NANOS -> raw + " / 1000000";
            default -> raw;
        };
        String time = spelling.isText()
                ? "REPLACE(REPLACE(" + raw + ", 'T', ' '), 'Z', '')"
                : "TO_TIMESTAMP_LTZ(" + millis + ", 3)";
        converted.put(field, Place.free(field + "_time", feed.schema().names()));
        table.column(
                field, spelling.isText() ? "STRING" : spelling == TimeForm.EPOCH_SECONDS ? "DECIMAL(21, 9)" : "BIGINT");
        table.computed(columnOf(field), "CAST(" + time + " AS TIMESTAMP(3))");
    }

    private String columnOf(String field) {
        return converted.getOrDefault(field, field);
    }

    /** SQL's watermark is the time less the delay, which is 1 ms later than that of DataStream's bounded strategy. */
    private String watermark(String time) {
        Options options = place.options();
        String millisecond = SqlSpelling.interval(1);
        return switch (options.text("watermark.strategy")) {
            case "none" -> "TIMESTAMP '0001-01-01 00:00:00.000'";
            case "custom" -> time + " - " + customDelay(time);
            default -> {
                long delay = options.number("watermark.delay");
                yield delay < 99_000
                        ? time + " - " + SqlSpelling.interval(delay + 1)
                        : time + " - " + SqlSpelling.interval(delay) + " - " + millisecond;
            }
        };
    }

    private String customDelay(String time) {
        Stage stage = place.stage();
        Schema schema = stage.output().schema();
        Syntax delay = Syntax.of(place.options().text("watermark.delay"), stage.scope(schema, true));
        if (delay.value() instanceof Long millis) {
            return SqlSpelling.interval(millis);
        }
        Phrases phrases =
                new Phrases(schema, name -> Phrase.column(columnOf(name)), () -> Phrase.ofSql(time), stage.zone());
        return "(" + phrases.of(delay).sql() + ") * " + SqlSpelling.interval(1);
    }
}
