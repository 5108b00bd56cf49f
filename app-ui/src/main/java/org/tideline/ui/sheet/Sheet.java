package org.tideline.ui.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Typed events in rows and columns. Each edit gives a new sheet, and leaves the values that it does not touch alone. */
public record Sheet(List<String> columns, List<Map<String, @Nullable Object>> rows) {
    private static final Texts TEXTS = Texts.of(Sheet.class);

    public static Sheet of(@Nullable Object json) {
        List<?> listed = json instanceof List<?> list ? list : List.of();
        List<Map<String, @Nullable Object>> rows =
                listed.stream().map(row -> PropertyTree.of(row).members()).toList();
        return new Sheet(
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList(), rows);
    }

    /** The value of the property. */
    public Object json() {
        return rows;
    }

    String text(int row, int column) {
        return Cells.text(rows.get(row).get(columns.get(column)));
    }

    Sheet withCell(int row, int column, String text) {
        return text.equals(text(row, column))
                ? this
                : withBlock(row, List.of(columns.get(column)), List.of(List.of(text)));
    }

    /** A copy of the row before it is a better start than an empty one, which would have no time. */
    Sheet withRowAt(int index) {
        List<Map<String, @Nullable Object>> changed = new ArrayList<>(rows);
        changed.add(index, index == 0 ? Map.of() : rows.get(index - 1));
        return new Sheet(columns, List.copyOf(changed));
    }

    Sheet withoutRows(Set<Integer> indices) {
        return new Sheet(
                columns,
                IntStream.range(0, rows.size())
                        .filter(index -> !indices.contains(index))
                        .mapToObj(rows::get)
                        .toList());
    }

    Sheet withColumn(String name) {
        return new Sheet(
                Stream.concat(columns.stream(), Stream.of(unused(name))).toList(), rows);
    }

    Sheet withColumnNamed(int column, String name) {
        List<String> names = new ArrayList<>(columns);
        names.set(column, unused(name));
        return new Sheet(List.copyOf(names), eachRow(key -> key.equals(columns.get(column)) ? name : key));
    }

    Sheet withoutColumn(int column) {
        String gone = columns.get(column);
        return new Sheet(
                columns.stream().filter(name -> !name.equals(gone)).toList(),
                eachRow(key -> key.equals(gone) ? null : key));
    }

    /** As in a spreadsheet. If the text names its own columns, it takes the place of the whole sheet. */
    Sheet pasted(String text, int row, int column) {
        if (PastedText.isJson(text) || columns.isEmpty()) {
            return PastedText.sheetOf(text);
        }
        List<List<String>> lines = PastedText.cellsOf(text);
        if (lines.size() > 1 && lines.get(0).stream().anyMatch(columns::contains)) {
            return PastedText.sheetOf(text);
        }
        int width = lines.stream().mapToInt(List::size).max().orElse(0);
        int first = width == columns.size() ? 0 : column;
        if (first + width > columns.size()) {
            throw TEXTS.error("paste.tooWide", width, columns.size() - first);
        }
        return withBlock(row, columns.subList(first, columns.size()), lines);
    }

    /** Writes cells under these names from this row down, adding rows as needed. */
    Sheet withBlock(int firstRow, List<String> names, List<List<String>> lines) {
        List<Map<String, @Nullable Object>> changed = new ArrayList<>(rows);
        for (int line = 0; line < lines.size(); line++) {
            if (firstRow + line == changed.size()) {
                changed.add(Map.of());
            }
            Map<String, @Nullable Object> values = new LinkedHashMap<>(changed.get(firstRow + line));
            List<String> cells = lines.get(line);
            for (int cell = 0; cell < cells.size(); cell++) {
                values.put(names.get(cell), Cells.value(cells.get(cell)));
            }
            changed.set(firstRow + line, Collections.unmodifiableMap(values));
        }
        return new Sheet(columns, List.copyOf(changed));
    }

    private String unused(String name) {
        if (name.isBlank() || columns.contains(name)) {
            throw TEXTS.error("column.unusable", Hints.excerpt(name));
        }
        return name;
    }

    private List<Map<String, @Nullable Object>> eachRow(Function<String, @Nullable String> rename) {
        return rows.stream()
                .map(row -> {
                    Map<String, @Nullable Object> values = new LinkedHashMap<>();
                    row.forEach((key, value) ->
                            Optional.ofNullable(rename.apply(key)).ifPresent(name -> values.put(name, value)));
                    return Collections.unmodifiableMap(values);
                })
                .toList();
    }
}
