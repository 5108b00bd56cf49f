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
import org.tideline.simulator.importing.Roles;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.NodeEdits;

/** Fills in what a picked file suggests for its source and the user has not said: the event time and the id. */
record PickedEventFile(Document document, Executor uiThread) {
    private static final String TYPE = "file-source";

    void complete(Node source, Path file) {
        if (!source.type().equals(TYPE)) {
            return;
        }
        FileImport reading =
                new FileImport(document.simulator(), source, document.pipeline().settings(), document.folder());
        Background.start("guess", () -> {
            Node timed = timed(source, reading);
            uiThread.execute(() -> replace(source, timed, file));
        });
    }

    private static Node timed(Node source, FileImport reading) {
        String path = SourceParameters.EVENT_TIME.path();
        if (source.properties().get(path) != null) {
            return source;
        }
        try {
            Roles roles = reading.guess(List.of());
            return source.withProperty(path, roles.applyTo(source).properties().get(path));
        } catch (TidelineException unreadable) {
            // The form says what is wrong with the file.
            return source;
        }
    }

    private void replace(Node source, Node timed, Path file) {
        String old = source.id();
        if (document.pipeline().node(old).filter(source::equals).isEmpty()) {
            return;
        }
        String stem = String.valueOf(file.getFileName())
                .replaceFirst("\\..*", "")
                .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                .toLowerCase(Locale.ROOT);
        String id = old.matches(TYPE + "(-\\d+)?") && !stem.isEmpty() && !stem.equals(old)
                ? Pipeline.freeId(stem, document.pipeline().nodeIds())
                : old;
        boolean selected = old.equals(document.selectedNodeProperty().get());
        document.edit(pipeline -> NodeEdits.rename(pipeline.withNode(old, it -> timed), old, id));
        if (selected) {
            document.selectedNodeProperty().set(id);
        }
    }
}
