package org.tideline.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.PropertyTree;

/** Seeded slips, such as people and broken programs make. None leads a path out of its folder. */
final class Mutations {
    private static final List<Object> VALUES = List.of(
            "",
            " ",
            0L,
            -1L,
            1L,
            3L,
            1.5,
            1e300,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            2_147_483_648L,
            true,
            false,
            "0s",
            "1ms",
            "-5s",
            "7s",
            "365000d",
            "99999999999999999999d",
            "NULL",
            "*",
            "rowtime",
            "window_start",
            "名字",
            "9999-12-31T23:59:59Z",
            "0000-01-01",
            List.of(),
            Map.of(),
            List.of(""),
            List.of(List.of()),
            List.of(Map.of()),
            Map.of("", ""));
    private static final List<String> WORDS = List.of(
            "(",
            ")",
            "'",
            "\"",
            "`",
            ",",
            "[",
            "]",
            "{",
            "}",
            ";",
            "%",
            " NULL ",
            " NOT ",
            " AND ",
            " IS NULL",
            " || ",
            " + ",
            " * ",
            " / 0",
            " 9223372036854775807 ",
            " -9223372036854775808 ",
            " 1e999 ",
            " '' ",
            " TRUE ",
            " * ",
            " DISTINCT ",
            "COUNT(*)",
            " AS ",
            " OVER () ",
            " INTERVAL '1' DAY ",
            " ARRAY[] ",
            "[0]",
            " (SELECT 1) ",
            " rowtime ",
            "\n",
            "\r",
            "\t",
            "\0",
            "\uFEFF",
            "😀",
            "0",
            "99999999999",
            "e9");
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\W");

    private final Random random;

    Mutations(long seed) {
        // Neighbouring seeds of Random begin alike.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The text of the pipeline with some of its values changed; now and then it is no longer JSON. */
    String pipeline(Pipeline valid) throws IOException {
        Object json = PipelineReader.parseValue(PipelineWriter.toText(valid));
        List<Object> leaves = new ArrayList<>(VALUES);
        collect(json, leaves);
        for (int slips = 1 + random.nextInt(2); slips > 0; slips--) {
            json = PropertyTree.of(json)
                    .with("nodes", spoil(PropertyTree.of(json).get("nodes"), leaves, 0))
                    .members();
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(text)) {
            Json.write(generator, json);
        }
        return random.nextInt(20) == 0
                ? text.toString().substring(0, random.nextInt(text.toString().length()))
                : text.toString();
    }

    byte[] bytes(byte[] valid) {
        String text = new String(valid, StandardCharsets.ISO_8859_1);
        for (int slips = 1 + random.nextInt(4); slips > 0; slips--) {
            text = text(text);
        }
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        if (bytes.length > 0 && random.nextInt(6) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
        }
        return random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length + 1)) : bytes;
    }

    private Object spoil(Object json, List<Object> leaves, int depth) {
        boolean inside = depth < 2 || random.nextInt(8) > 0;
        if (json instanceof Map<?, ?> given && !given.isEmpty() && inside) {
            Map<Object, Object> members = new LinkedHashMap<>(given);
            Object name = oneOf(List.copyOf(members.keySet()));
            boolean outline = depth == 1 && List.of("id", "type", "inputs").contains(name) && random.nextInt(5) > 0;
            if (outline) {
                return spoil(json, leaves, depth);
            }
            members.put(
                    name,
                    name.equals("path") || random.nextInt(10) == 0
                            ? null
                            : spoil(members.get(name), leaves, depth + 1));
            return members;
        }
        if (json instanceof List<?> given && !given.isEmpty() && inside) {
            List<Object> items = new ArrayList<>(given);
            int at = random.nextInt(items.size());
            if (random.nextInt(12) == 0) {
                items.add(items.get(at));
            } else {
                items.set(at, spoil(items.get(at), leaves, depth + 1));
            }
            return items;
        }
        return json instanceof String text && (text.length() > 12 || random.nextInt(3) == 0)
                ? text(text)
                : oneOf(leaves);
    }

    private String text(String valid) {
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(valid).results().map(MatchResult::group).toList());
        tokens.add("");
        int at = random.nextInt(tokens.size());
        switch (random.nextInt(5)) {
            case 0 -> tokens.remove(at);
            case 1 -> tokens.add(at, oneOf(WORDS));
            case 2 -> tokens.set(at, oneOf(WORDS));
            case 3 -> tokens.set(at, oneOf(tokens));
            default -> Collections.swap(tokens, at, random.nextInt(tokens.size()));
        }
        return String.join("", tokens);
    }

    private static void collect(Object json, List<Object> leaves) {
        if (json instanceof Map<?, ?> members) {
            members.values().stream()
                    .filter(value -> !(value instanceof List<?> rows && rows.size() > 8))
                    .forEach(value -> collect(value, leaves));
        } else if (json instanceof List<?> items) {
            items.forEach(item -> collect(item, leaves));
        } else if (json != null) {
            leaves.add(json);
        }
    }
}
