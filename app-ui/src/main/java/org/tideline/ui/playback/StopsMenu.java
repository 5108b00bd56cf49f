package org.tideline.ui.playback;

import java.util.Arrays;
import javafx.beans.binding.Bindings;
import javafx.geometry.HPos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;

/** Chooses what the jump buttons go to, and where playing pauses. */
final class StopsMenu extends MenuButton {
    private static final Texts TEXTS = Texts.of(StopsMenu.class);

    private final Stops stops;

    StopsMenu(Stops stops) {
        this.stops = stops;
        getStyleClass().add("stops");
        setAccessibleText(TEXTS.text("stops"));
        Tips.attach(this, () -> TEXTS.text("stops"));
        textProperty().bind(stops.targetProperty().map(stop -> TEXTS.text("stop." + stop.key())));
        GridPane choices = Parts.styled(new GridPane(), "stop-choices");
        choices.addRow(
                0, Parts.label(TEXTS.text("stops.jump"), "muted"), Parts.label(TEXTS.text("stops.pause"), "muted"));
        ToggleGroup targets = new ToggleGroup();
        for (Stop stop : Stop.values()) {
            choices.addRow(choices.getRowCount(), target(stop, targets), breakpoint(stop));
        }
        choices.add(condition(), 0, choices.getRowCount(), 2, 1);
        CustomMenuItem item = new CustomMenuItem(choices, false);
        item.getStyleClass().add("stop-item");
        getItems().add(item);
    }

    private RadioButton target(Stop stop, ToggleGroup targets) {
        RadioButton target = new RadioButton(TEXTS.text("stop." + stop.key()));
        target.setId("jump-" + stop.key());
        target.setToggleGroup(targets);
        stops.targetProperty().subscribe(chosen -> target.setSelected(chosen == stop));
        target.selectedProperty().subscribe((before, chosen) -> {
            if (chosen) {
                stops.targetProperty().set(stop);
            }
        });
        return target;
    }

    private CheckBox breakpoint(Stop stop) {
        CheckBox box = new CheckBox();
        box.setId("break-" + stop.key());
        box.setAccessibleText(TEXTS.text("stops.pauseAt", TEXTS.text("stop." + stop.key())));
        box.selectedProperty().bindBidirectional(stops.breakpoint(stop));
        box.selectedProperty()
                .subscribe(on -> States.set(
                        this,
                        "breaking",
                        Arrays.stream(Stop.values())
                                .anyMatch(any -> stops.breakpoint(any).get())));
        GridPane.setHalignment(box, HPos.CENTER);
        return box;
    }

    private VBox condition() {
        TextField field = new TextField();
        field.setId("stop-condition");
        field.setPromptText(TEXTS.text("stops.example"));
        field.setAccessibleText(TEXTS.text("stop.condition"));
        field.textProperty().bindBidirectional(stops.conditionProperty());
        field.setOnAction(event -> hide());
        Label outcome = Parts.paragraph("", "outcome", "muted");
        outcome.textProperty()
                .bind(Bindings.createStringBinding(
                        this::outcome, stops.matchesProperty(), stops.conditionFaultProperty(), field.textProperty()));
        return new VBox(4, field, outcome);
    }

    private String outcome() {
        if (stops.conditionProperty().get().isBlank()) {
            return TEXTS.text("stops.help");
        }
        String fault = stops.conditionFaultProperty().get();
        return fault.isEmpty()
                ? TEXTS.text("stops.matches", stops.matchesProperty().get().count())
                : fault;
    }
}
