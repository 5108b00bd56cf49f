package org.tideline.ui.lesson.writing;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Prose;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.theme.Appearance;

/** Makes the fields of the editor, each of which writes to its path as it is typed in. */
final class Fields {
    private static final Texts TEXTS = Texts.of(Fields.class);

    final Draft draft;
    private final Playback playback;
    private final ObservableValue<Locale> language;
    private boolean typing;

    Fields(Playback playback, ObservableValue<Locale> language) {
        this.playback = playback;
        this.language = language;
        draft = new Draft(playback.document());
    }

    /** Whether the change that is being made comes from a field, which then shows it already. */
    boolean isTyping() {
        return typing;
    }

    /** A line of text in the language that is being written. */
    VBox line(String key, String path) {
        return captioned(key, prose(new TextField(), path));
    }

    /** The same with more room, and with figures in braces. */
    VBox text(String key, String path, int rows) {
        TextInputControl area = prose(area(rows), path);
        return captioned(key, area, new FigureMenu(playback, figure -> insert(area, "{" + figure + "}")));
    }

    /** A figure, or a condition on one. */
    VBox figure(String key, String path) {
        TextField field = bound(new TextField(), path, draft.text(path), text -> text.isBlank() ? null : text);
        return captioned(key, field, new FigureMenu(playback, figure -> insert(field, figure)));
    }

    /** Conditions, one a line. */
    VBox conditions(String key, String path) {
        TextArea area = lines(path);
        area.setPromptText(TEXTS.text("conditions.example"));
        return captioned(key, area, new FigureMenu(playback, figure -> insert(area, figure + " = ")));
    }

    TextArea lines(String path) {
        String shown = draft.list(path).stream().map(String::valueOf).collect(Collectors.joining("\n"));
        return bound(
                area(2),
                path,
                shown,
                text -> text.isBlank()
                        ? null
                        : text.lines().filter(line -> !line.isBlank()).toList());
    }

    static VBox captioned(String key, Node control, Node... tools) {
        Label caption = Parts.growing(Parts.label(TEXTS.text(key), "caption"));
        caption.setLabelFor(control);
        HBox head = Parts.styled(new HBox(caption), "actions");
        head.getChildren().addAll(tools);
        return Parts.styled(new VBox(head, control), "field");
    }

    private TextInputControl prose(TextInputControl control, String path) {
        Locale written = language.getValue();
        Prose prose = Prose.of(draft.get(path));
        // The other language shows faintly, to be translated from.
        control.setPromptText(prose.in(written).isEmpty() ? prose.text().replace('\n', ' ') : "");
        bound(
                control,
                path,
                prose.in(written),
                text -> Prose.of(draft.get(path)).with(written, text).json());
        return Texts.isChinese(written) || Prose.hasChinese(control.getPromptText())
                ? Appearance.inChinese(control)
                : control;
    }

    private <T extends TextInputControl> T bound(
            T control, String path, String shown, Function<String, @Nullable Object> json) {
        control.setId("write-" + path.replace('.', '-'));
        control.setText(shown);
        control.textProperty().subscribe((before, text) -> {
            typing = true;
            draft.set(path, json.apply(text));
            typing = false;
        });
        return control;
    }

    private static TextArea area(int rows) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        area.setMinHeight(Region.USE_PREF_SIZE);
        return area;
    }

    private static void insert(TextInputControl control, String text) {
        control.replaceSelection(text);
        int caret = control.getCaretPosition();
        control.requestFocus();
        control.positionCaret(caret);
    }
}
