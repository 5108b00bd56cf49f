package org.tideline.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.tideline.engine.plan.FileClashes;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.run.LiveRun;
import org.tideline.simulator.tape.Deck;
import org.tideline.simulator.tape.Round;
import org.tideline.simulator.tape.TapeWriter;

/** The files in which a command saves live input. It replaces none that exists. */
final class RecordingFiles implements AutoCloseable {
    static final String USUAL_LIMIT = "1GiB";

    private static final Texts TEXTS = Texts.of(RecordingFiles.class);

    private final Terminal terminal;
    private final Map<String, Path> files;
    private final Map<String, TapeWriter> writers = new LinkedHashMap<>();
    private final long limitBytes;
    private final Deck deck;

    /**
     * Opens the files.
     *
     * @param examples by source; see {@link TapeWriter}
     */
    RecordingFiles(
            Terminal terminal,
            Map<String, Path> wanted,
            Map<String, Endpoint> endpoints,
            Function<String, Optional<String>> examples,
            long mostRecords,
            String limit) {
        this.terminal = terminal;
        files = wanted;
        limitBytes = Refusal.reading(() -> ByteSizes.parse(limit));
        wanted.forEach((source, file) -> writers.put(
                source,
                new TapeWriter(file, requireNonNull(endpoints.get(source)).name(), examples.apply(source))));
        deck = new Deck(writers, mostRecords, limitBytes);
    }

    static RecordingFiles ofRun(Terminal terminal, LiveRun run, LiveOptions options, Path folder) {
        return new RecordingFiles(
                terminal,
                bySource(options.record, run.endpoints().keySet(), FileClashes.written(run.plan(), folder)),
                run.endpoints(),
                source -> Optional.of(run.eventsOf(source).example()),
                Long.MAX_VALUE,
                options.recordLimit);
    }

    /**
     * Checks what was asked for.
     *
     * @param typed each a source's id with a file, or the file alone if there is one live source
     * @param taken the real paths of the files that the run will write
     */
    static Map<String, Path> bySource(List<String> typed, Set<String> sources, Set<Path> taken) {
        Map<String, Path> files = new LinkedHashMap<>();
        Set<Path> used = new HashSet<>(taken);
        for (String one : typed) {
            if (sources.isEmpty()) {
                throw new Refusal(TEXTS.message("record.nothingLive"));
            }
            int split = one.indexOf('=');
            String source =
                    split < 0 && sources.size() == 1 ? sources.iterator().next() : one.substring(0, Math.max(0, split));
            if (!sources.contains(source) || files.containsKey(source)) {
                throw new Refusal(TEXTS.message("record.whose", Hints.excerpt(one), String.join(", ", sources)));
            }
            Path file = Path.of(one.substring(split + 1));
            if (Files.exists(file) || !used.add(FileClashes.real(file))) {
                throw new Refusal(TEXTS.message("record.exists", file.toString()));
            }
            files.put(source, file);
        }
        return files;
    }

    Deck deck() {
        return deck;
    }

    /** Says so once, when the limit is reached. */
    void record(Map<String, Round> rounds) {
        if (!deck.isFull()) {
            deck.record(rounds);
            if (deck.isFull()) {
                terminal.tell(TEXTS.message("record.full", ByteSizes.spell(limitBytes)));
            }
        }
    }

    void summarise() {
        writers.forEach((source, writer) -> {
            Path file = requireNonNull(files.get(source));
            if (Files.exists(file)) {
                terminal.tell(TEXTS.message("record.wrote", writer.records(), source, file.toString()));
            }
        });
    }

    @Override
    public void close() {
        writers.values().forEach(TapeWriter::close);
    }
}
