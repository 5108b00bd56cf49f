package org.tideline.ui.form;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;

/** A column of like lines, each with a button that removes it, and a link that adds one. */
final class Lines<T> extends VBox {
    private static final Texts TEXTS = Texts.of(Lines.class);

    private final ObservableList<T> lines = FXCollections.observableArrayList();
    private final Function<T, List<Region>> controls;
    private final Runnable changed;
    private final Hyperlink add;

    Lines(String addText, int most, Supplier<T> blank, Function<T, List<Region>> controls, Runnable changed) {
        this.controls = controls;
        this.changed = changed;
        getStyleClass().add("lines");
        add = Parts.link(addText, () -> {
            Focus.enter(append(blank.get()));
            changed.run();
        });
        getChildren().add(Parts.styled(add, "add"));
        add.setManaged(false);
        lines.subscribe(() -> add.setVisible(lines.size() < most));
    }

    List<T> all() {
        return lines;
    }

    void setAll(List<T> shown) {

        getChildren().remove(0, lines.size());
        lines.clear();
        shown.forEach(this::append);
    }

    /** The link sits at the end of the caption above, where it costs no height. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        add.autosize();
        add.relocate(getWidth() - add.getWidth(), -add.getHeight() - getSpacing());
    }

    private HBox append(T line) {
        HBox row = Parts.styled(new HBox(), "line");
        row.getChildren().addAll(controls.apply(line));
        row.getChildren().add(Glyph.button("close", TEXTS.text("line.remove"), () -> {
            getChildren().remove(row);
            lines.remove(line);
            Focus.enter(this);
            changed.run();
        }));
        getChildren().add(lines.size(), row);
        lines.add(line);
        return row;
    }
}
