package org.tideline.ui.form;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.util.Subscription;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.importing.FileImport;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.NodeEdits;

/** Fills in what an event file suggests for its source and the user has not said: id, event time and watermark delay. */
record EventFileGuesses(Document document, Executor uiThread) {
    private static final String TYPE = "file-source";
    private static final String EVENT_TIME = SourceParameters.EVENT_TIME.path();
    private static final String STRATEGY = "watermark.strategy";

    /** Gives the node as it is afterwards. Only an id that the palette made is replaced. */
    Node nameAfter(Node source, Path file) {
        String old = source.id();
        String stem = String.valueOf(file.getFileName())
                .replaceFirst("\\..*", "")
                .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                .toLowerCase(Locale.ROOT);
        if (!old.matches(TYPE + "(-\\d+)?") || stem.isEmpty() || stem.equals(old)) {
            return source;
        }
        String id = Pipeline.freeId(stem, document.pipeline().nodeIds());
        document.edit(pipeline -> NodeEdits.rename(pipeline, old, id));
        document.selectedNodeProperty().set(id);
        return source.withId(id);
    }

    /** The file is read in the background. */
    void guess(Node source) {
        if (!source.type().equals(TYPE)) {
            return;
        }
        if (source.properties().get(EVENT_TIME) == null) {
            guessEventTime(source);
        } else if (wantsDelayOf(source) && !isFollowed(source)) {
            guessDelay(source);
        }
    }

    /** A source that is edited meanwhile is left alone. */
    private void guessEventTime(Node source) {
        FileImport reading = readingOf(source);
        Background.start("guess", () -> {
            try {
                Object time =
                        reading.source(reading.guess(List.of())).properties().get(EVENT_TIME);
                uiThread.execute(() -> {
                    if (time != null && document.pipeline().nodes().contains(source)) {
                        Node timed = source.withProperty(EVENT_TIME, time);
                        document.edit(pipeline -> pipeline.withNode(source.id(), now -> timed));
                        guess(timed);
                    }
                });
            } catch (TidelineException unreadable) {
                // The path may be half typed. The inspector says what is wrong with it.
            }
        });
    }

    /** This takes all of the file, so it outlasts other edits, and is given up as soon as it has no use. */
    private void guessDelay(Node source) {
        FileImport reading = readingOf(source);
        AtomicBoolean wanted = new AtomicBoolean(true);
        Subscription watch = document.pipelineProperty().subscribe(now -> wanted.set(wantsDelayOf(source)));
        Background.start("guess", () -> {
            try {
                long millis = reading.fittingDelay(share -> {
                    if (!wanted.get()) {
                        throw new CancellationException();
                    }
                });
                uiThread.execute(() -> {
                    if (millis > 0 && wanted.get()) {
                        document.edit(pipeline ->
                                pipeline.withNode(source.id(), now -> WatermarkStrategy.withDelay(now, millis)));
                    }
                });
            } catch (TidelineException | CancellationException unread) {
                // The watermark stays as it is.
            } finally {
                uiThread.execute(watch::unsubscribe);
            }
        });
    }

    /** Whether the source still reads those times from that file, with no strategy chosen for its watermark. */
    private boolean wantsDelayOf(Node source) {
        return document.pipeline()
                .node(source.id())
                .map(Node::properties)
                .filter(now -> now.get(STRATEGY) == null
                        && Stream.of(FileParameters.PATH.path(), EVENT_TIME)
                                .allMatch(path -> Objects.equals(
                                        now.get(path), source.properties().get(path))))
                .isPresent();
    }

    private static boolean isFollowed(Node source) {
        return Boolean.parseBoolean(String.valueOf(FileParameters.FOLLOW.jsonIn(source.properties())));
    }

    private FileImport readingOf(Node source) {
        return new FileImport(document.simulator(), source, document.pipeline().settings(), document.folder());
    }
}
