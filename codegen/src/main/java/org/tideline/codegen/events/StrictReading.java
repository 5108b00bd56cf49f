package org.tideline.codegen.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.graph.Stage;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.TidelineException;

/** Reads a source's file as exported code would, event by event beside Tideline, to see whether the two agree. */
final class StrictReading implements AutoCloseable {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?");

    private final Path file;
    private final @Nullable Character delimiter;
    private final ZoneId zone;
    private final BufferedReader text;
    private final Iterator<Map<String, ?>> records;
    private final Map<String, Set<TimeForm>> times = new HashMap<>();
    private boolean agrees = true;

    private StrictReading(Path file, @Nullable Character delimiter, ZoneId zone) throws IOException {
        this.file = file;
        this.delimiter = delimiter;
        this.zone = zone;
        InputStream bytes = Files.newInputStream(file);
        text = new BufferedReader(new InputStreamReader(bytes, UTF_8));
        records = delimiter == null
                ? text.lines()
                        .<Map<String, ?>>map(line ->
                                PropertyTree.of(PipelineReader.parseValue(line)).members())
                        .iterator()
                : CsvReader.builder().fieldSeparator(delimiter).ofNamedCsvRecord(text).stream()
                        .<Map<String, ?>>map(NamedCsvRecord::getFieldsAsMap)
                        .iterator();
    }

    /** Nothing for a source without a file, or with one that Flink would unpack or pass over for its name. */
    static Optional<StrictReading> of(Stage source, SourceData data) {
        Path file = data.file().map(Path::toAbsolutePath).map(Path::normalize).orElse(null);
        if (file == null
                || source.options().is("path", Path.of("-"))
                || !String.valueOf(file.getFileName()).matches("(?i)[^._].*\\.(csv|tsv|txt|log|jsonl|ndjson|json)")) {
            return Optional.empty();
        }
        String delimiter = source.options()
                .findText("delimiter")
                .map(given -> given.equalsIgnoreCase("tab") ? "\t" : given)
                .orElse((String) data.foundProperties().get("delimiter"));
        if (delimiter != null && (delimiter.length() != 1 || delimiter.equals("#"))) {
            return Optional.empty();
        }
        try {
            return Optional.of(new StrictReading(file, delimiter == null ? null : delimiter.charAt(0), source.zone()));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }

    /** Takes the next row as Tideline read it. */
    void compare(Row row) {
        try {
            agrees = agrees && records.hasNext() && isSame(records.next(), row);
        } catch (TidelineException | CsvParseException | IllegalArgumentException | NoSuchElementException unreadable) {
            agrees = false;
        }
    }

    Optional<PlainFile> outcome() {
        Map<String, TimeForm> spellings = new HashMap<>();
        times.forEach((name, possible) -> possible.stream().findFirst().ifPresent(first -> spellings.put(name, first)));
        return agrees ? Optional.of(new PlainFile(file, delimiter, spellings)) : Optional.empty();
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }

    private boolean isSame(Map<String, ?> record, Row row) {
        for (int index = 0; index < row.schema().size(); index++) {
            String name = row.schema().field(index).name();
            Object written = delimiter != null && "".equals(record.get(name)) ? null : record.get(name);
            Object value = row.get(index);
            if (!(value instanceof Instant time ? isSameTime(name, written, time) : isSame(written, value))) {
                return false;
            }
        }
        return true;
    }

    private boolean isSameTime(String field, @Nullable Object written, Instant time) {
        Set<TimeForm> possible = times.computeIfAbsent(field, name -> EnumSet.allOf(TimeForm.class));
        // The usual spelling, which both forms of text read, is known without parsing it.
        if (time.toString().equals(written)) {
            possible.removeIf(form -> !form.isText());
            return !possible.isEmpty();
        }
        boolean quoted = delimiter == null && written instanceof String;
        possible.removeIf(
                spelling -> (quoted && !spelling.isText()) || !spelling.reads(String.valueOf(written), time, zone));
        return !possible.isEmpty();
    }

    private boolean isSame(@Nullable Object written, @Nullable Object value) {
        if (written == null || value == null) {
            return written == null && value == null;
        }
        if (delimiter != null && written instanceof String cell) {
            return value instanceof Double real
                    ? NUMBER.matcher(cell).matches() && Double.parseDouble(cell) == real
                    : cell.equals(value.toString());
        }
        if (written instanceof Map<?, ?> object && value instanceof Map<?, ?> fields) {
            return fields.keySet().stream().allMatch(name -> isSame(object.get(name), fields.get(name)));
        }
        if (written instanceof List<?> array && value instanceof List<?> elements) {
            return array.size() == elements.size()
                    && IntStream.range(0, array.size())
                            .allMatch(index -> isSame(array.get(index), elements.get(index)));
        }
        return (written instanceof Long whole && value instanceof Double real)
                ? whole.doubleValue() == real
                : written.equals(value);
    }
}
