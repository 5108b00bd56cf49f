package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.ChunkParser;
import org.tideline.simulator.chunks.Chunks;
import org.tideline.simulator.chunks.LineChunks;
import org.tideline.simulator.chunks.Sample;
import org.tideline.simulator.chunks.TextFormat;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.chunks.TextStream;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.values.EventBuilder;
import org.tideline.simulator.values.Inference;
import org.tideline.simulator.values.Notation;

/**
 * JSON objects as records.
 *
 * @param wrapped the member that holds them, if the document is one object around them
 */
public record JsonFormat(JsonLayout layout, @Nullable String wrapped, boolean kafkaDump) implements TextFormat {
    /** Looks at the start of the text. */
    public static Survey survey(TextSource source, JsonLayout layout, @Nullable String wrapped, Findings findings) {
        if (wrapped != null) {
            findings.say(Texts.of(JsonFormat.class).message("found.wrapped", Hints.excerpt(wrapped)));
        }
        JsonFormat plain = new JsonFormat(layout, wrapped, false);
        Sample sample = Sample.of(source, (text, size) -> plain.chunks(source, text, size));
        Map<String, List<@Nullable Object>> columns = columnsOf(sample, layout);
        List<String> partitionFields = KafkaDumps.recognise(columns, layout, findings);
        return new Survey(
                sample,
                new JsonFormat(layout, wrapped, !partitionFields.isEmpty()),
                Notation.JSON,
                columns,
                partitionFields);
    }

    /** Looks at all of these JSON Lines. */
    public static Survey surveyWhole(String lines) {
        Sample sample = new Sample(lines, true);
        return new Survey(
                sample,
                new JsonFormat(JsonLayout.LINES, null, false),
                Notation.JSON,
                columnsOf(sample, JsonLayout.LINES),
                List.of());
    }

    @Override
    public int linesAbove() {
        return 0;
    }

    @Override
    public Chunks chunks(TextSource source, TextStream text, int chunkSize) {
        return layout == JsonLayout.DOCUMENT
                ? new ElementChunks(source, text, chunkSize, wrapped)
                : new LineChunks(source, text, chunkSize, 0);
    }

    @Override
    public ChunkParser parser(EventBuilder events) {
        return new JsonEvents(this, events);
    }

    private static Map<String, List<@Nullable Object>> columnsOf(Sample sample, JsonLayout layout) {
        List<@Nullable Object> objects = new ArrayList<>();
        JsonRecords records = new JsonRecords(layout) {
            private @Nullable Object object;

            @Override
            void readObject(JsonParser parser) throws IOException {
                object = Json.read(parser);
            }

            @Override
            @Nullable
            Message accept(int line) {
                objects.add(object);
                return null;
            }

            @Override
            void reject(int line, Message reason, String text) {}
        };
        records.parse(sample.asChunk());
        return Inference.columnsOf(objects);
    }
}
