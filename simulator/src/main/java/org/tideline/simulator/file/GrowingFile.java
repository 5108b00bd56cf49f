package org.tideline.simulator.file;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.LineCutter;
import org.tideline.simulator.live.Receiver;
import org.tideline.simulator.live.Status;
import org.tideline.simulator.tape.Entry;

/** A file that is read from its start and then as it grows, through truncation and rotation, as by {@code tail -F}. */
record GrowingFile(TextFile file) implements Endpoint {
    private static final Texts TEXTS = Texts.of(GrowingFile.class);

    static GrowingFile of(Arguments arguments, Path folder) {
        Path given = arguments.get(FileParameters.PATH);
        if (FileSourceType.isStandardInput(given)) {
            throw new PropertyException(FileParameters.FOLLOW.path(), TEXTS.message("follow.standardInput"));
        }
        return new GrowingFile(new TextFile(
                folder.resolve(given).normalize(), FileParameters.encoding(arguments), FileSourceType.nameOf(given)));
    }

    @Override
    public String name() {
        return String.valueOf(file.path().getFileName());
    }

    @Override
    public Message origin() {
        return file.origin();
    }

    @Override
    public void read(Map<Integer, Place> after, Receiver receiver) throws InterruptedException {
        Place done = after.getOrDefault(0, new Place(0, 0, 0));
        Message news = TEXTS.message("follow.began", origin());
        while (true) {
            try (Tail tail = new Tail(file.path())) {
                LineCutter cutter = new LineCutter(tail, encoding());
                receiver.report(Status.reading(news));
                List<Entry> rest = skip(cutter, tail, done);
                receiver.receive(List.of(new Entry.Mark(Arrival.Sign.OPENED, 0, done.offset() + 1)));
                receiver.receive(rest);
                cutter.readInto(receiver, origin());
                news = TEXTS.message(tail.wasTruncated() ? "follow.truncated" : "follow.rotated", origin());
                done = new Place(0, 0, 0);
            } catch (IOException e) {
                throw FileErrors.cannotRead(file.path(), e);
            }
        }
    }

    /** Passes the lines that a checkpoint had read, and gives those that came with the last of them. */
    private List<Entry> skip(LineCutter cutter, Tail tail, Place done) throws IOException {
        tail.setPatient(false);
        List<Entry> rest = List.of();
        for (long passed = 0; passed < done.offset(); ) {
            List<Entry> lines = cutter.next();
            if (lines == null) {
                throw replaced(done);
            }
            int count = (int) Math.min(lines.size(), done.offset() - passed);
            passed += count;
            rest = lines.subList(count, lines.size());
            if (passed == done.offset()
                    && Objects.hashCode(((Entry.Data) lines.get(count - 1)).text()) != done.digest()) {
                throw replaced(done);
            }
        }
        tail.setPatient(true);
        return rest;
    }

    private DataException replaced(Place done) {
        return new DataException(TEXTS.message("follow.replaced", origin(), done.offset()));
    }

    /** A byte-order mark overrules the property. */
    private Charset encoding() throws IOException {
        try (DecodedFile text = file.open()) {
            return text.encoding();
        }
    }
}
