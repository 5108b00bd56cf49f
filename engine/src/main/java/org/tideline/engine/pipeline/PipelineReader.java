package org.tideline.engine.pipeline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Reads pipeline files. It checks their outline only, so that one with invalid nodes can still be opened and mended. */
public final class PipelineReader {
    public static final long FORMAT = 1;

    private static final Texts TEXTS = Texts.of(PipelineReader.class);
    private static final int MOST_MEBIBYTES = 64;
    private static final int DEEPEST_NESTING = 64;
    private static final List<String> FILE_MEMBERS =
            List.of("format", "name", "description", "settings", "nodes", "lesson", "$schema");
    public static final List<String> NODE_MEMBERS = List.of("id", "type", "inputs", "position", "label", "note");
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .maxDocumentLength(MOST_MEBIBYTES << 20)
                    .build())
            .build();

    private PipelineReader() {}

    public static Pipeline read(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser parser = JSON.createParser(bytes)) {
            return pipelineOf(document(parser));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        } catch (TidelineException e) {
            throw new TidelineException(TEXTS.message("in.file", file.toString(), e.message()), e);
        }
    }

    public static Pipeline parse(String text) {
        return pipelineOf(parseValue(text));
    }

    /** Any one JSON value, as {@link Json} reads it. */
    public static @Nullable Object parseValue(String text) {
        try (JsonParser parser = JSON.createParser(text)) {
            return document(parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object document(JsonParser parser) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw TEXTS.error("json.empty");
            }
            Object value = Json.read(parser);
            if (parser.nextToken() != null) {
                throw TEXTS.error("json.trailing", parser.currentTokenLocation().getLineNr());
            }
            return value;
        } catch (StreamConstraintsException e) {
            throw TEXTS.error("json.tooLarge", MOST_MEBIBYTES, DEEPEST_NESTING);
        } catch (JsonProcessingException e) {
            JsonLocation place = Objects.requireNonNullElse(e.getLocation(), parser.currentLocation());
            // Jackson's asides name its own switches and sources, which mean nothing to users.
            String cause =
                    e.getOriginalMessage().replaceAll("(?s) \\((start marker|for |not recognized).*|: enable .*", "");
            throw TEXTS.error("json.broken", place.getLineNr(), place.getColumnNr(), cause);
        }
    }

    /** The pipeline that a JSON value describes. */
    public static Pipeline pipelineOf(@Nullable Object json) {
        if (!(json instanceof Map)) {
            throw TEXTS.error("file.notPipeline");
        }
        PropertyTree file = PropertyTree.of(json);
        Object format = file.get("format");
        if (format != null && !format.equals(FORMAT)) {
            boolean newer = format instanceof Long number && number > FORMAT;
            throw TEXTS.error(newer ? "format.newer" : "format.unknown", Hints.excerpt(format), FORMAT);
        }
        for (String name : file.members().keySet()) {
            if (!FILE_MEMBERS.contains(name)) {
                throw TEXTS.error("member.unknown", Hints.excerpt(name), Hints.nearest(name, FILE_MEMBERS));
            }
        }
        if (!(file.get("nodes") instanceof List<?> listed)) {
            throw TEXTS.error("file.notPipeline");
        }
        Object settings = file.get("settings");
        if (settings != null && !(settings instanceof Map)) {
            throw TEXTS.error("settings.notObject", Hints.excerpt(settings));
        }
        Object lesson = file.get("lesson");
        if (lesson != null && !(lesson instanceof Map)) {
            throw TEXTS.error("lesson.notObject", Hints.excerpt(lesson));
        }
        List<Node> nodes = new ArrayList<>();
        for (Object node : listed) {
            nodes.add(nodeOf(PropertyTree.of(node), nodes.size() + 1));
        }
        return new Pipeline(
                text(file, "name"),
                text(file, "description"),
                PropertyTree.of(settings),
                nodes,
                PropertyTree.of(lesson),
                text(file, "$schema"));
    }

    private static Node nodeOf(PropertyTree node, int number) {
        if (!(node.get("id") instanceof String id) || !(node.get("type") instanceof String type)) {
            throw TEXTS.error("node.incomplete", number);
        }
        Map<String, @Nullable Object> properties = new LinkedHashMap<>(node.members());
        NODE_MEMBERS.forEach(properties::remove);
        try {
            return new Node(
                    id,
                    type,
                    inputsOf(node.get("inputs")),
                    new PropertyTree(properties),
                    positionOf(node.get("position")),
                    text(node, "label"),
                    text(node, "note"));
        } catch (TidelineException e) {
            throw TEXTS.error("in.node", Hints.excerpt(id), e.message());
        }
    }

    private static List<Port> inputsOf(@Nullable Object json) {
        if (json == null) {
            return List.of();
        }
        if (json instanceof List<?> inputs && inputs.stream().allMatch(String.class::isInstance)) {
            return inputs.stream().map(input -> Port.parse((String) input)).toList();
        }
        throw TEXTS.error("inputs.notList", Hints.excerpt(json));
    }

    private static @Nullable Position positionOf(@Nullable Object json) {
        if (json == null) {
            return null;
        }
        if (json instanceof List<?> pair
                && pair.size() == 2
                && pair.get(0) instanceof Number x
                && pair.get(1) instanceof Number y
                && Double.isFinite(x.doubleValue() + y.doubleValue())) {
            return new Position(x.doubleValue(), y.doubleValue());
        }
        throw TEXTS.error("position.notPair", Hints.excerpt(json));
    }

    private static @Nullable String text(PropertyTree object, String name) {
        Object value = object.get(name);
        if (value != null && !(value instanceof String)) {
            throw TEXTS.error("member.notText", name, Hints.excerpt(value));
        }
        return (String) value;
    }
}
