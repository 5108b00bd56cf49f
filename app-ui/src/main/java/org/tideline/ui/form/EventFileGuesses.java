package org.tideline.ui.form;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.importing.FileImport;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.NodeEdits;

/** Fills in what an event file suggests for its source and the user has not said: the id and the event time. */
record EventFileGuesses(Document document, Executor uiThread) {
    private static final String TYPE = "file-source";
    private static final String EVENT_TIME = SourceParameters.EVENT_TIME.path();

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

    /** The file is read in the background, and a source that is edited meanwhile is left alone. */
    void guessEventTime(Node source) {
        if (!source.type().equals(TYPE) || source.properties().get(EVENT_TIME) != null) {
            return;
        }
        FileImport reading =
                new FileImport(document.simulator(), source, document.pipeline().settings(), document.folder());
        Background.start("guess", () -> {
            try {
                Object time =
                        reading.source(reading.guess(List.of())).properties().get(EVENT_TIME);
                uiThread.execute(() -> document.edit(pipeline -> pipeline.withNode(
                        source.id(), now -> now.equals(source) ? now.withProperty(EVENT_TIME, time) : now)));
            } catch (TidelineException unreadable) {
                // The path may be half typed. The inspector says what is wrong with it.
            }
        });
    }
}
