package org.tideline.engine.pipeline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.text.FileErrors;

/** Writes pipeline files, always in the same layout so that they diff well. */
public final class PipelineWriter {
    private PipelineWriter() {}

    /** An earlier file stays as it was unless the new one is complete. */
    public static void write(Pipeline pipeline, Path file) {
        try (PendingFile pending = new PendingFile(file)) {
            pending.stream().write(toText(pipeline).getBytes(StandardCharsets.UTF_8));
            pending.sync();
            pending.commit();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }

    public static String toText(Pipeline pipeline) {
        Map<String, @Nullable Object> settings = pipeline.settings().members();
        Map<String, @Nullable Object> lesson = pipeline.lesson().members();
        PropertyTree file = PropertyTree.EMPTY
                .with("$schema", pipeline.schemaLink())
                .with("format", PipelineReader.FORMAT)
                .with("name", pipeline.name())
                .with("description", pipeline.description())
                .with("settings", settings.isEmpty() ? null : settings)
                .with(
                        "nodes",
                        pipeline.nodes().stream().map(PipelineWriter::jsonOf).toList())
                .with("lesson", lesson.isEmpty() ? null : lesson);
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(text)) {
            generator.setPrettyPrinter(new PipelineLayout());
            Json.write(generator, file.members());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private static Map<String, @Nullable Object> jsonOf(Node node) {
        List<String> inputs = node.inputs().stream().map(Port::toString).toList();
        Position at = node.position();
        PropertyTree outline = PropertyTree.EMPTY
                .with("id", node.id())
                .with("type", node.type())
                .with("label", node.label())
                .with("note", node.note())
                .with("position", at == null ? null : List.of(plain(at.x()), plain(at.y())))
                .with("inputs", inputs.isEmpty() ? null : inputs);
        Map<String, @Nullable Object> json = new LinkedHashMap<>(outline.members());
        json.putAll(node.properties().members());
        return json;
    }

    private static Object plain(double coordinate) {
        return coordinate == (long) coordinate ? (Object) (long) coordinate : (Object) coordinate;
    }
}
