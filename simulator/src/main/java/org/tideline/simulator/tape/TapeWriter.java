package org.tideline.simulator.tape;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.tideline.engine.data.Row;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.text.FileErrors;

/**
 * Writes a recording as JSON Lines. Its records look like those of {@code kcat -J}, so that a file source reads them
 * too. An earlier file of that name stays as it was until something has been received.
 */
public final class TapeWriter implements Consumer<Round>, AutoCloseable {
    private final Path file;
    private final String topic;
    private final PendingFile pending;
    private final JsonGenerator json;
    private long records;

    /**
     * Begins the file.
     *
     * @param topic what the input is called
     * @param example the lines that gave the source its fields, if they were not the first of this very input
     */
    public TapeWriter(Path file, String topic, Optional<String> example) {
        this.file = file;
        this.topic = topic;
        try {
            pending = new PendingFile(file);
            json = new JsonFactory().createGenerator(new BufferedOutputStream(pending.stream(), 1 << 16));
            json.setRootValueSeparator(null);
            json.writeStartObject();
            json.writeNumberField(TapeFile.SIGNATURE, TapeFile.FORMAT);
            if (example.isPresent()) {
                json.writeStringField("example", example.get());
            }
            endLine();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }

    @Override
    public void accept(Round round) {
        try {
            for (Entry entry : round.entries()) {
                write(round.at(), entry);
            }
            json.flush();
            if (round.showsConnection()) {
                pending.reveal();
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }

    public long records() {
        return records;
    }

    @Override
    public void close() {
        try {
            pending.close();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }

    private void write(long at, Entry entry) throws IOException {
        json.writeStartObject();
        json.writeNumberField("arrival", at);
        json.writeStringField("topic", topic);
        if (entry instanceof Entry.Data data) {
            write(data);
        } else if (entry instanceof Entry.Mark mark) {
            json.writeStringField("mark", TapeFile.word(mark.sign()));
            json.writeNumberField("partition", mark.partition());
            json.writeNumberField("offset", mark.offset());
        }
        endLine();
    }

    private void write(Entry.Data data) throws IOException {
        records++;
        json.writeNumberField("partition", data.partition());
        json.writeNumberField("offset", data.offset());
        if (data.timestamp() != Row.NO_TIME) {
            json.writeNumberField("ts", data.timestamp());
        }
        if (data.key() != null) {
            json.writeStringField("key", data.key());
        }
        if (data.flaw() != null) {
            json.writeStringField("flaw", TapeFile.word(data.flaw()));
        }
        json.writeStringField("payload", data.text());
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
