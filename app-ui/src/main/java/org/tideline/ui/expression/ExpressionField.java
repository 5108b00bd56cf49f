package org.tideline.ui.expression;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.TextRange;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;

/** An expression. It is plain coloured text until the pointer or the focus comes, since the editor is slow to load. */
public final class ExpressionField extends StackPane {
    private final StringProperty text = new SimpleStringProperty("");
    private final TextFlow resting = new TextFlow();
    private final Supplier<Lexicon> lexicon;
    private @Nullable ExpressionArea area;
    private @Nullable TextRange fault;

    public ExpressionField(String name, Supplier<Lexicon> lexicon) {
        this.lexicon = lexicon;
        getStyleClass().add("expression");
        setAccessibleRole(AccessibleRole.TEXT_FIELD);
        setAccessibleText(name);
        setFocusTraversable(true);
        setMinSize(0, USE_PREF_SIZE);
        setPrefWidth(0);
        setMaxWidth(Double.MAX_VALUE);
        getChildren().add(resting);
        text.subscribe(now -> {
            fault = null;
            paint();
        });
        setOnMouseEntered(event -> wake());
        setOnMousePressed(event -> wake().focus());
        focusedProperty().subscribe(focused -> {
            if (focused) {
                wake().focus();
            }
        });
    }

    public StringProperty textProperty() {
        return text;
    }

    /** Underlines the characters at fault, if the problem names any. */
    public void mark(Optional<Problem> problem) {
        fault = problem.map(Problem::range).orElse(null);
        States.set(this, "invalid", problem.isPresent());
        paint();
    }

    public void goToFault() {
        ExpressionArea awake = wake();
        awake.focus();
        if (fault != null) {
            awake.select(fault);
        }
    }

    private ExpressionArea wake() {
        if (area == null) {
            area = new ExpressionArea(text, lexicon, getAccessibleText());
            setFocusTraversable(false);
            // The resting text stays, unseen, and gives the field its height.
            resting.setOpacity(0);
            getChildren().add(area.view());
            paint();
        }
        return area;
    }

    private void paint() {
        String shown = text.get();
        List<Highlighting.Run> runs = Highlighting.runs(shown, lexicon.get(), fault);
        resting.getChildren()
                .setAll(runs.stream()
                        .map(run -> Parts.styled(
                                new Text(shown.substring(run.start(), run.end())),
                                run.styles().toArray(String[]::new)))
                        .toList());
        resting.getChildren().add(Parts.styled(new Text(" "), "token"));
        if (area != null) {
            area.show(shown, runs);
        }
    }
}
