package org.tideline.ui.canvas;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.sql.script.Script;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.graph.FilePaths;
import org.tideline.ui.graph.Fragment;
import org.tideline.ui.graph.NodeEdits;

/** Copy, paste and duplicate. The clipboard holds a pipeline file, so nodes travel between windows and editors. */
record Copying(Board board, Pointer pointer, Notices notices) {
    private static final Texts TEXTS = Texts.of(Copying.class);
    private static final int MOST_NOTES = 6;

    void copy() {
        Pipeline copied =
                paths().absolute(selected().content(), board.document().folder());
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, PipelineWriter.toText(copied)));
    }

    void paste() {
        try {
            String text = requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
            Pipeline read = Script.looksLikeOne(text)
                    ? scripted(text)
                    : Fragment.parse(text).content();
            Fragment pasted = new Fragment(paths().within(read, board.document().folder()));
            add(pasted, pointer.place().map(Adding::around).orElseGet(pasted::corner));
        } catch (TidelineException e) {
            notices.show(TEXTS.text("paste.failed", e.message()));
        }
    }

    void duplicate() {
        add(selected(), selected().corner());
    }

    private Pipeline scripted(String text) {
        Script script = Script.parse(text);
        if (!script.notes().isEmpty()) {
            notices.show(
                    script.notes().stream().limit(MOST_NOTES).map(Message::text).collect(Collectors.joining("\n")));
        }
        return script.pipeline();
    }

    private void add(Fragment fragment, Position wanted) {
        Position free = Placement.freeIn(board.pipeline(), wanted);
        List<Node> nodes = fragment.nodesFor(board.pipeline(), free);
        board.edit(pipeline -> NodeEdits.add(pipeline, nodes));
        board.goTo(nodes.stream().map(Node::id).toList());
    }

    private Fragment selected() {
        return Fragment.of(board.pipeline(), board.selection().nodes());
    }

    private FilePaths paths() {
        return new FilePaths(board.edits().catalogue());
    }
}
