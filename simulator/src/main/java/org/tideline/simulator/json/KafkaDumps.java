package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.events.Findings;

/** Dumps of Kafka topics: those of {@code kcat -J}, and the console consumer's, which are rewritten to look like them. */
public final class KafkaDumps {
    static final String PAYLOAD = "payload";

    private static final Texts TEXTS = Texts.of(KafkaDumps.class);
    private static final String PARTITION = "partition";
    private static final String TIMESTAMP = "ts";
    private static final String NO_TIMESTAMP = "NO_TIMESTAMP";
    private static final Map<String, String> LABELS = Map.of(
            "CreateTime",
            TIMESTAMP,
            "LogAppendTime",
            TIMESTAMP,
            "Partition",
            PARTITION,
            "Offset",
            "offset",
            "Delivery",
            "delivery",
            "Epoch",
            "epoch");

    private KafkaDumps() {}

    /** Whether the console consumer printed this line. */
    public static boolean isConsoleLine(String line) {
        int colon = line.indexOf(':');
        return line.startsWith(NO_TIMESTAMP + "\t")
                || (colon > 0 && LABELS.containsKey(line.substring(0, colon)) && line.matches("(?s)\\w+:-?\\d+\\s.*"));
    }

    /** If these are a dump's columns, unwraps its payloads and gives the fields that name a partition. */
    static List<String> recognise(Map<String, List<@Nullable Object>> columns, JsonLayout layout, Findings findings) {
        List<@Nullable Object> payloads = columns.get(PAYLOAD);
        if (payloads == null
                || (layout != JsonLayout.CONSOLE_DUMP
                        && !columns.keySet().containsAll(List.of("topic", PARTITION, "offset")))) {
            return List.of();
        }
        payloads.replaceAll(KafkaDumps::unwrap);
        findings.say(TEXTS.message("found.dump", PAYLOAD));
        if (columns.containsKey(PARTITION)) {
            findings.say(TEXTS.message("found.partitions", PARTITION));
            findings.keep("partitionBy", PARTITION);
        }
        if (columns.containsKey(TIMESTAMP)) {
            findings.keep(SourceParameters.ARRIVAL_TIME.path(), TIMESTAMP);
        }
        return Stream.of("topic", PARTITION).filter(columns::containsKey).toList();
    }

    /** Passes the value that a parser is at. */
    interface Reading {
        void read(JsonParser parser) throws IOException;
    }

    /** Whether a payload's text spells one object, which has then been read. */
    static boolean readsAsObject(String text, Reading reading) {
        if (!text.stripLeading().startsWith("{")) {
            return false;
        }
        try (JsonParser parser = JsonRecords.FACTORY.createParser(text)) {
            parser.nextToken();
            reading.read(parser);
            return parser.nextToken() == null;
        } catch (IOException notJson) {
            return false;
        }
    }

    private static @Nullable Object unwrap(@Nullable Object payload) {
        @Nullable Object[] object = {null};
        return payload instanceof String text && readsAsObject(text, parser -> object[0] = Json.read(parser))
                ? object[0]
                : payload;
    }

    /** Line for line. One without a label stays as it is, and so is refused unless it is JSON. */
    static Chunk consoleLinesAsJson(Chunk chunk, boolean payloadObjects) {
        StringBuilder json = new StringBuilder(chunk.length() * 3 / 2);
        for (int line = 1; chunk.offsetOfLine(line) < chunk.length(); line++) {
            appendAsJson(chunk.lines(line, line + 1), payloadObjects, json);
            json.append('\n');
        }
        return Chunk.of(json.toString());
    }

    private static void appendAsJson(String line, boolean payloadObjects, StringBuilder json) {
        int lineStart = json.length();
        int at = line.startsWith(NO_TIMESTAMP) ? Math.min(line.length(), NO_TIMESTAMP.length() + 1) : 0;
        json.append('{');
        for (int next = appendLabel(line, at, json); next > at; next = appendLabel(line, at, json)) {
            at = next;
        }
        if (at == 0) {
            json.setLength(lineStart);
            json.append(line);
            return;
        }
        String[] names = {"headers", "key", PAYLOAD};
        String[] parts = line.substring(at).split("\t", names.length);
        for (int part = 0; part < parts.length; part++) {
            json.append('"').append(names[names.length - parts.length + part]).append("\":");
            if (parts[part].equals("null") || parts[part].equals("NO_HEADERS")) {
                json.append("null,");
            } else if (payloadObjects && part == parts.length - 1 && isOneObject(parts[part])) {
                json.append(parts[part]).append(',');
            } else {
                JsonStringEncoder.getInstance().quoteAsString(parts[part], json.append('"'));
                json.append("\",");
            }
        }
        json.setCharAt(json.length() - 1, '}');
    }

    /** Whether its first brace closes at its very end, so that it cannot reach the members around it. */
    private static boolean isOneObject(String text) {
        if (!text.startsWith("{\"")) {
            return false;
        }
        int depth = 0;
        boolean quoted = false;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (quoted && next == '\\') {
                at++;
            } else if (next == '"') {
                quoted = !quoted;
            } else if (!quoted && (next == '{' || next == '}')) {
                depth += next == '{' ? 1 : -1;
                if (depth == 0) {
                    return at == text.length() - 1;
                }
            }
        }
        return false;
    }

    /** Says where the line goes on after a label and its number, if one stands here. */
    private static int appendLabel(String line, int at, StringBuilder json) {
        int colon = line.indexOf(':', at);
        String name = colon < 0 ? null : LABELS.get(line.substring(at, colon));
        if (name == null) {
            return at;
        }
        int end = colon + 1;
        while (end < line.length() && line.charAt(end) > ' ') {
            end++;
        }
        String number = line.substring(colon + 1, end);
        json.append('"')
                .append(name)
                .append("\":")
                .append(number.equals("NOT_PRESENT") ? "null" : number)
                .append(',');
        return Math.min(line.length(), end + 1);
    }
}
