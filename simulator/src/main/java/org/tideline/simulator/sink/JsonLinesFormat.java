package org.tideline.simulator.sink;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Sinks;

/** One JSON object a line. */
final class JsonLinesFormat implements RowFormat {
    private final JsonGenerator json;
    private final RowJson fields;
    private final boolean retracting;

    JsonLinesFormat(OutputStream out, Sinks.Target target) throws IOException {
        json = new JsonFactoryBuilder()
                .rootValueSeparator("")
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .build()
                .createGenerator(out);
        fields = new RowJson(target.shape().schema(), target.zone());
        retracting = target.shape().retracting();
    }

    @Override
    public void write(Row row) throws IOException {
        json.writeStartObject();
        if (retracting) {
            json.writeStringField(Sinks.CHANGE_FIELD, row.change().symbol());
        }
        fields.writeFields(json, row);
        json.writeEndObject();
        json.writeRaw('\n');
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }
}
