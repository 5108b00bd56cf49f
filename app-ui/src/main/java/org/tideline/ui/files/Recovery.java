package org.tideline.ui.files;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;

/** Keeps a draft of unsaved work on disk. A draft that outlives its process is what a crash left behind. */
public final class Recovery implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(Recovery.class);
    private static final long PAUSE_MILLIS = 500;
    private static final Pattern NAME = Pattern.compile("(\\d{1,18})-[-\\w]+\\.draft");

    private final Path folder;
    private final Path own;
    private final Consumer<Message> warn;
    private final ScheduledExecutorService writer =
            Executors.newSingleThreadScheduledExecutor(Background.named("recovery"));
    private final AtomicReference<@Nullable Runnable> due = new AtomicReference<>();

    /** Unsaved work, and the file that it belongs in if it has one. Its paths are relative to {@code folder}. */
    record Draft(Path stored, Pipeline pipeline, @Nullable Path file, Path folder) {}

    /** {@code warn} is told, on another thread, when a draft cannot be kept. */
    public Recovery(Path settingsFolder, Consumer<Message> warn) {
        this.warn = warn;
        folder = settingsFolder.resolve("recovery");
        own = folder.resolve(ProcessHandle.current().pid() + "-" + Long.toHexString(System.nanoTime()) + ".draft");
    }

    /** From now on the draft follows the document, a moment behind. */
    public void watch(Document document) {
        InvalidationListener changed = property -> {
            Draft draft =
                    new Draft(own, document.content(), document.fileProperty().get(), document.folder());
            boolean modified = document.modifiedProperty().get();
            if (due.getAndSet(modified ? () -> write(draft) : () -> discard(own)) == null && !writer.isShutdown()) {
                var unused = writer.schedule(this::flush, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
            }
        };
        document.pipelineProperty().addListener(changed);
        document.modifiedProperty().addListener(changed);
    }

    /** Does now what was due in a moment. */
    synchronized void flush() {
        Runnable work = due.getAndSet(null);
        if (work != null) {
            work.run();
        }
    }

    /** The drafts of processes that have ended, the newest first. */
    List<Draft> orphans() {
        return Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .filter(Recovery::isOrphan)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .flatMap(file -> read(file.toPath()).stream())
                .toList();
    }

    void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException stuck) {
            // It is offered again at the next start, which loses nothing.
        }
    }

    /** For an orderly end, when the user has saved the work or given it up. */
    @Override
    public synchronized void close() {
        due.set(null);
        writer.shutdownNow();
        discard(own);
    }

    private void write(Draft draft) {
        Properties stored = new Properties();
        stored.setProperty("pipeline", PipelineWriter.toText(draft.pipeline()));
        stored.setProperty("file", Objects.toString(draft.file(), ""));
        stored.setProperty("folder", draft.folder().toString());
        try {
            UserSettings.write(stored, own);
        } catch (IOException e) {
            warn.accept(TEXTS.message(
                    "recover.off", FileErrors.cannotWrite(folder, e).message()));
        }
    }

    private static Optional<Draft> read(Path draft) {
        Properties stored = new Properties();
        try (InputStream bytes = Files.newInputStream(draft)) {
            stored.load(bytes);
            String file = stored.getProperty("file", "");
            Pipeline pipeline = PipelineReader.parse(stored.getProperty("pipeline", ""));
            Path folder = Path.of(stored.getProperty("folder", "")).toAbsolutePath();
            return Optional.of(new Draft(draft, pipeline, file.isEmpty() ? null : Path.of(file), folder));
        } catch (IOException | IllegalArgumentException | TidelineException unreadable) {
            // It may be a newer Tideline's, so it is left alone.
            return Optional.empty();
        }
    }

    /** A process that started after the draft was written has only inherited the number. */
    private static boolean isOrphan(File draft) {
        Matcher name = NAME.matcher(draft.getName());
        return name.matches()
                && ProcessHandle.of(Long.parseLong(name.group(1)))
                        .flatMap(process -> process.info().startInstant())
                        .map(start -> start.toEpochMilli() > draft.lastModified())
                        .orElse(true);
    }
}
