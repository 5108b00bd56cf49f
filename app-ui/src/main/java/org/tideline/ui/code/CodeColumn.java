package org.tideline.ui.code;

import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.tideline.codegen.Dialect;
import org.tideline.codegen.graph.Remark;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.controls.Parts;

/** One dialect's code for the selected node, with what must be said about it. */
final class CodeColumn extends VBox {
    private static final Texts TEXTS = Texts.of(CodeColumn.class);
    private static final int SPARE_CHARACTERS = 4;
    private static final double SHARE_OF_REMARKS = 0.35;

    private final Dialect dialect;
    private final StyleClassedTextArea area = new StyleClassedTextArea(false);
    private final VirtualizedScrollPane<StyleClassedTextArea> scroller = new VirtualizedScrollPane<>(area);
    private final VBox remarks = Parts.styled(new VBox(), "remarks");
    private final ScrollPane notes = new ScrollPane(remarks);
    private final Button copy;

    /** Never seen; it says how wide a character is. */
    private final Text gauge = Parts.styled(new Text("0"), "token");

    private String node = "";

    CodeColumn(Dialect dialect, Notices notices) {
        this.dialect = dialect;
        getStyleClass().add("code-column");
        setId("code-" + dialect.name());
        setPrefWidth(0);
        setMinWidth(0);
        area.setEditable(false);
        area.setWrapText(true);
        area.setAccessibleText(titleOf(dialect));
        gauge.setManaged(false);
        gauge.setVisible(false);
        copy = Glyph.button("copy", TEXTS.text("copy"), () -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, area.getText()));
            notices.show(TEXTS.text("copied", titleOf(dialect)));
        });
        HBox head = Parts.styled(new HBox(Parts.growing(Parts.label(titleOf(dialect), "heading")), copy), "head");
        setVgrow(scroller, Priority.ALWAYS);
        notes.setFitToWidth(true);
        notes.minHeightProperty()
                .bind(Bindings.min(remarks.heightProperty(), heightProperty().multiply(SHARE_OF_REMARKS)));
        notes.prefHeightProperty().bind(notes.minHeightProperty());
        getChildren().addAll(head, scroller, notes, gauge);
    }

    static String titleOf(Dialect dialect) {
        return TEXTS.text("dialect." + dialect.name());
    }

    Dialect dialect() {
        return dialect;
    }

    /** How many characters fit in a line. */
    int room() {
        return Math.max(30, (int) (getWidth() / gauge.getLayoutBounds().getWidth()) - SPARE_CHARACTERS);
    }

    void onRoomChanged(Runnable listener) {
        widthProperty().subscribe(listener);
        gauge.fontProperty().subscribe(listener);
    }

    /** While one node is edited, the place that is being read stays in view. */
    void show(String id, Dialect.Snippet snippet) {
        String code = snippet.code().replace("\r", "");
        if (!code.equals(area.getText())) {
            int top =
                    id.equals(node) && !area.getVisibleParagraphs().isEmpty() ? area.firstVisibleParToAllParIndex() : 0;
            area.replaceText(code);
            area.setStyleSpans(0, Colouring.of(code, dialect));
            area.getUndoManager().forgetHistory();
            area.moveTo(0);
            area.showParagraphAtTop(Math.min(top, area.getParagraphs().size() - 1));
        }
        node = id;
        copy.setDisable(code.isEmpty());
        Parts.showIf(scroller, !code.isEmpty());
        Parts.showIf(notes, !snippet.remarks().isEmpty());
        remarks.getChildren()
                .setAll(snippet.remarks().stream()
                        .map(remark -> Parts.paragraph(
                                remark.graded().text(),
                                "remark",
                                remark.kind() == Remark.Kind.NOTE ? "slight" : "grave"))
                        .toList());
    }
}
