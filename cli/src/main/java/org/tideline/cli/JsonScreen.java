package org.tideline.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.sink.RowJson;

/** One line of JSON for each row, for programs. */
final class JsonScreen implements Screen {
    private static final Texts TEXTS = Texts.of(JsonScreen.class);

    private final Spool spool = new Spool();
    private final JsonGenerator json;

    JsonScreen() {
        this(null);
    }

    /** With a stream, rows go there without waiting in the spool. */
    JsonScreen(@Nullable OutputStream direct) {
        try {
            json = new JsonFactory()
                    .createGenerator(direct == null ? spool : direct)
                    .setRootValueSeparator(null);
        } catch (IOException e) {
            throw cannotPrint(e);
        }
    }

    @Override
    public RowWriter open(Target target) {
        RowJson fields = new RowJson(target.shape().schema(), target.zone());
        return (at, row) -> {
            try {
                write(target.node(), at, row, fields);
            } catch (IOException e) {
                throw cannotPrint(e);
            }
        };
    }

    @Override
    public void printTo(Terminal terminal) {
        try {
            json.flush();
            spool.copyTo(terminal.bytesOut());
        } catch (IOException e) {
            throw cannotPrint(e);
        }
    }

    @Override
    public void close() {
        try {
            spool.close();
        } catch (IOException e) {
            throw cannotPrint(e);
        }
    }

    private void write(String sink, long at, Row row, RowJson fields) throws IOException {
        json.writeStartObject();
        json.writeStringField("sink", sink);
        writeTime("at", at);
        writeTime("time", row.time());
        json.writeStringField("op", row.change().symbol());
        json.writeObjectFieldStart("row");
        fields.writeFields(json, row);
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void writeTime(String name, long time) throws IOException {
        if (time == Row.NO_TIME) {
            json.writeNullField(name);
        } else {
            json.writeNumberField(name, time);
        }
    }

    private static DataException cannotPrint(IOException cause) {
        return new DataException(TEXTS.message("failure.print", String.valueOf(cause.getMessage())), cause);
    }
}
