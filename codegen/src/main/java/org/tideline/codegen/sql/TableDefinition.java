package org.tideline.codegen.sql;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;

/** A CREATE TABLE, and the same as a TableDescriptor. */
final class TableDefinition {
    private final List<String> columns = new ArrayList<>();
    private final List<String> schemaCalls = new ArrayList<>();
    private final Map<String, String> options = new LinkedHashMap<>();
    private final String connector;

    TableDefinition(String connector) {
        this.connector = connector;
    }

    void column(String name, String type) {
        add(SqlSpelling.name(name) + " " + type, "column", name, type);
    }

    void computed(String name, String sql) {
        add(SqlSpelling.name(name) + " AS " + sql, "columnByExpression", name, sql);
    }

    void metadata(String name, String type, String key) {
        add(
                "%s %s METADATA FROM '%s'".formatted(SqlSpelling.name(name), type, key),
                "columnByMetadata",
                name,
                type,
                key);
    }

    void watermark(String column, String sql) {
        add("WATERMARK FOR " + SqlSpelling.name(column) + " AS\n    " + sql, "watermark", column, sql);
    }

    TableDefinition option(String key, String value) {
        options.put(key, value);
        return this;
    }

    String sql(String name) {
        String with = Stream.concat(Stream.of(Map.entry("connector", connector)), options.entrySet().stream())
                .map(option -> SqlSpelling.string(option.getKey()) + " = " + SqlSpelling.string(option.getValue()))
                .collect(Collectors.joining(",\n  "));
        return "CREATE TEMPORARY TABLE %s (\n  %s\n) WITH (\n  %s\n);"
                .formatted(SqlSpelling.name(name), String.join(",\n  ", columns), with);
    }

    String api(String name) {
        String schema = Chains.of(Chains.of("Schema.newBuilder()", schemaCalls), "build()");
        List<String> calls = new ArrayList<>(
                List.of("forConnector(" + JavaText.string(connector) + ")", "schema(" + Chains.nested(schema) + ")"));
        options.forEach((key, value) -> calls.add("option(" + JavaText.strings(List.of(key, value)) + ")"));
        calls.add("build()");
        return "tables.createTemporaryTable(%s, %s);"
                .formatted(JavaText.string(SqlSpelling.name(name)), Chains.of("TableDescriptor", calls));
    }

    private void add(String sql, String method, String... arguments) {
        columns.add(sql);
        schemaCalls.add(method + "(" + JavaText.strings(List.of(arguments)) + ")");
    }
}
