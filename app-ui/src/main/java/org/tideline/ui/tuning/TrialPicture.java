package org.tideline.ui.tuning;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.tuning.TrialChart;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.paint.Picture;

/** The curves. The pointer or the arrow keys pick a trial to read; a click or Enter chooses it. */
final class TrialPicture extends StackPane {
    private static final Texts TEXTS = Texts.of(TrialPicture.class);

    private final Picture picture = new Picture(this::draw);
    private TrialChart chart = new TrialChart(new TreeMap<>(), 0, 0, null);
    private @Nullable Long pointed;

    TrialPicture(LongConsumer chosen) {
        setId("trials");
        setMinSize(0, 0);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        getChildren().add(picture);
        Tips.attach(this, () -> TEXTS.text("trials.help"));
        setOnMouseMoved(event -> point(valueAt(event).orElse(null)));
        setOnMouseExited(event -> point(null));
        setOnMouseClicked(event -> valueAt(event)
                .filter(value -> event.getButton() == MouseButton.PRIMARY)
                .ifPresent(chosen::accept));
        setOnKeyPressed(key -> {
            long from = requireNonNullElse(pointed, chart.present());
            switch (key.getCode()) {
                case LEFT -> point(requireNonNullElse(chart.trials().lowerKey(from), from));
                case RIGHT -> point(requireNonNullElse(chart.trials().higherKey(from), from));
                case ENTER -> chosen.accept(from);
                default -> {
                    return;
                }
            }
            key.consume();
        });
    }

    void show(TrialChart changed) {
        chart = changed;
        point(pointed != null && changed.trials().containsKey(pointed) ? pointed : null);
    }

    private Optional<Long> valueAt(MouseEvent event) {
        return chart.valueAt(new Point(event.getX(), event.getY()), picture.sheet());
    }

    private void point(@Nullable Long value) {
        pointed = value;
        setCursor(value == null ? Cursor.DEFAULT : Cursor.HAND);
        setAccessibleText(chart.describe(requireNonNullElse(value, chart.present())));
        picture.redraw();
    }

    private List<Shape> draw(Sheet sheet) {
        return chart.draw(pointed, sheet);
    }
}
