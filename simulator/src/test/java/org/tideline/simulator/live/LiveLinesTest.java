package org.tideline.simulator.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.Feed;
import org.tideline.engine.source.LiveData;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.tape.Conveyor;
import org.tideline.simulator.tape.Entry;
import org.tideline.simulator.tape.Round;

/** Lines in, rows out, with no connection. In all texts ' stands for ". */
class LiveLinesTest {
    private static final String COLUMNS = "'columns': {'k': 'STRING', 'v': 'DOUBLE'}";
    private static final String SOCKET = "'type': 'socket-source', 'port': 1, 'format': 'csv', " + COLUMNS;
    private static final String FOLLOWED = "'type': 'file-source', 'path': 'log.csv', 'follow': true";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "k,v", "'K','V',", "Report\n\nk,v", "Report,\n,\nk,v", "Sales, March, final\nk,v"})
    void aTitleAndAHeaderAreNoRows(String above) {
        assertThat(new Input(SOCKET).send(above + "\nann,1")).containsExactly("[ann, 1.0]");
    }

    @Test
    void whatLookedLikeATitleIsKeptIfNoHeaderFollows() {
        Input input = new Input(SOCKET);

        assertThat(input.send("ann,\nbob")).isEmpty();
        input.pause();
        assertThat(input.news).singleElement().asString().contains("Line 1 does not look like a row");
        assertThat(input.send("cy,3")).containsExactly("[ann, null]", "invalid 2: bob", "[cy, 3.0]");
    }

    @Test
    void aRowWithTheWordsOfTheHeaderIsARow() {
        Input input = new Input(SOCKET.replace("DOUBLE", "STRING"));

        assertThat(input.send("#k,v!")).containsExactly("[#k, v!]");
    }

    @Test
    void aHeaderInAnotherOrderIsRefusedBelowATitleToo() {
        assertThatThrownBy(() -> new Input(SOCKET).send("Report\nv,k")).hasMessageContainingAll("line 2", "order");
    }

    @Test
    void aFileThatStartsAnewMayHaveAnotherTitle() throws IOException {
        Files.writeString(folder.resolve("log.csv"), "Monday\nk,v\nann,1\nbob,2\n");

        assertThat(new Input(FOLLOWED).send("Tuesday\nk,v\ncy,3")).containsExactly("[cy, 3]");
    }

    @Test
    void aFileThatWasEmptyMayGetAHeader() throws IOException {
        Files.createFile(folder.resolve("log.csv"));

        assertThat(new Input(FOLLOWED + ", " + COLUMNS).send("k,v\nann,1")).containsExactly("[ann, 1.0]");
    }

    @Test
    void aCodeIsNoNumberUnlessTheFieldIsDeclared() throws IOException {
        Files.writeString(folder.resolve("log.csv"), "k,v\nann,1\nbob,2\n");

        assertThat(new Input(FOLLOWED).send("k,v\ncy,007\ndi,8.0")).containsExactly("invalid 2: cy,007", "[di, 8]");
        assertThat(new Input(SOCKET).send("cy,007")).containsExactly("[cy, 7.0]");
    }

    @Test
    void anOpenQuoteIsMentionedOnceIfItLasts() {
        Input input = new Input(SOCKET);

        assertThat(input.send("ann,1\n'two")).containsExactly("[ann, 1.0]");
        assertThat(input.send("lines',2\n'three\nmore")).containsExactly("[two\nlines, 2.0]");
        assertThat(input.news).isEmpty();
        input.pause();
        input.pause();
        assertThat(input.news).singleElement().asString().contains("Line 4 opens a quotation mark");
        assertThat(input.send("lines',3")).containsExactly("[three\nmore\nlines, 3.0]");
        assertThat(input.news).last().asString().contains("have been read");
    }

    @Test
    void aSocketDoesNotGuessWhatACommaInANumberMeans() {
        String semicolons = SOCKET + ", 'delimiter': ';'";

        assertThat(new Input(semicolons).send("ann;1,250\nbob;1,5"))
                .containsExactly("invalid 1: ann;1,250", "[bob, 1.5]");
        assertThat(new Input(semicolons + ", 'decimalMark': 'comma'").send("ann;1,250"))
                .containsExactly("[ann, 1.25]");
    }

    @Test
    void aPackedFileCannotBeFollowedWhateverItsName() throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("log.csv")))) {
            out.write("k,v\n".getBytes(StandardCharsets.UTF_8));
        }

        assertThat(new Simulator().plan(pipeline(FOLLOWED), folder).problems())
                .singleElement()
                .asString()
                .contains("cannot be followed");
    }

    private static Pipeline pipeline(String source) {
        return PipelineReader.parse(("{'nodes': [{'id': 'in', " + source + "}]}").replace('\'', '"'));
    }

    private final class Input {
        final List<String> news = new ArrayList<>();

        private final Conveyor conveyor = new Conveyor();
        private final Feed feed;
        private long clock;
        private long line;

        Input(String source) {
            Simulator simulator = new Simulator();
            simulator.tapes().set(Map.of("in", conveyor));
            conveyor.onNews(message -> news.add(message.text()));
            LiveData data = (LiveData) simulator
                    .plan(pipeline(source), folder)
                    .requireValid()
                    .sources()
                    .get(0);
            BitSet all = new BitSet();
            all.set(0, data.schema().size());
            feed = data.feed(all);
        }

        List<String> send(String text) {
            return take(text.replace('\'', '"')
                    .lines()
                    .map(each -> Entry.Data.line(++line, each, null))
                    .collect(Collectors.toList()));
        }

        void pause() {
            clock += 1000;
            assertThat(take(List.of())).isEmpty();
        }

        private List<String> take(List<Entry> entries) {
            conveyor.accept(new Round(++clock, entries));
            List<String> rows = new ArrayList<>();
            for (Arrival arrival = feed.next(); arrival != null; arrival = feed.next()) {
                if (arrival instanceof Arrival.Event event) {
                    rows.add(event.row().values().toString());
                } else if (arrival instanceof Arrival.Invalid invalid) {
                    rows.add("invalid " + invalid.place().offset() + ": " + invalid.text());
                }
            }
            return rows;
        }
    }
}
