package org.tideline.simulator.sink;

import com.fasterxml.jackson.core.JsonGenerator;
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
        json = RowJson.newGenerator(out);
        fields = new RowJson(target.shape().schema(), target.zone());
        retracting = target.shape().retracting();
    }

    @Override
    public void write(Row row) throws IOException {
        fields.writeObject(json, row, retracting);
        json.writeRaw('\n');
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }
}
