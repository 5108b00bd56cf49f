package org.tideline.ui.state;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.state.Effect;
import org.tideline.simulator.state.Switch;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;

/** A node's switches, each with what was measured over the whole run with it off and on. */
final class EffectList extends ScrollPane {
    private static final Texts TEXTS = Texts.of(EffectList.class);

    private final Document document;
    private final GridPane lines = Parts.styled(new GridPane(), "effects");

    EffectList(Document document, Study<List<Effect>> effects) {
        this.document = document;
        setId("effects");
        setContent(lines);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        ColumnConstraints names = new ColumnConstraints();
        names.setHgrow(Priority.ALWAYS);
        ColumnConstraints figures = new ColumnConstraints();
        figures.setHalignment(HPos.RIGHT);
        figures.setMinWidth(USE_PREF_SIZE);
        lines.getColumnConstraints().addAll(names, figures, figures);
        effects.onChange(() -> fill(effects.result(), effects.absenceProperty().get()));
    }

    private void fill(@Nullable List<Effect> effects, String absence) {
        lines.getChildren().clear();
        if (effects == null || effects.isEmpty()) {
            lines.add(Parts.paragraph(effects == null ? absence : TEXTS.text("effects.none"), "muted"), 0, 0, 3, 1);
            return;
        }
        lines.addRow(
                0,
                Parts.label(TEXTS.text("effects"), "muted"),
                Parts.label(TEXTS.text("off"), "muted"),
                Parts.label(TEXTS.text("on"), "muted"));
        effects.forEach(this::add);
    }

    private void add(Effect effect) {
        Switch cause = effect.cause();
        CheckBox box = new CheckBox(TEXTS.text("switch." + cause.kind().path()));
        box.setId("switch-" + cause.kind().path());
        box.setSelected(cause.isOn());
        box.setOnAction(event -> document.edit(pipeline -> cause.set(pipeline, box.isSelected())));
        lines.add(box, 0, lines.getRowCount(), 3, 1);
        switch (cause.kind()) {
            case MINI_BATCH -> {
                add(effect, TEXTS.text("cost.reads"), cost -> Page.count(cost.stateReads()));
                add(effect, TEXTS.text("cost.writes"), cost -> Page.count(cost.stateWrites()));
            }
            case LOCAL_GLOBAL -> add(effect, TEXTS.text("cost.hottest"), cost -> Page.count(cost.hottestRows()));
            case PANES -> {
                add(
                        effect,
                        TEXTS.text("cost.entries"),
                        cost -> Page.count(cost.peak().entries()));
                add(
                        effect,
                        TEXTS.text("cost.bytes"),
                        cost -> Page.bytes(cost.peak().serialisedBytes()));
                add(effect, TEXTS.text("cost.updates"), cost -> TEXTS.text("ratio", cost.writesPerRow()));
            }
            case INCREMENTAL ->
                add(
                        effect,
                        TEXTS.text("cost.bytes"),
                        cost -> Page.bytes(cost.peak().serialisedBytes()));
        }
    }

    private void add(Effect effect, String name, Function<Effect.Cost, String> figure) {
        boolean on = effect.cause().isOn();
        lines.addRow(
                lines.getRowCount(),
                Parts.paragraph(name, "cost"),
                Parts.label(figure.apply(effect.off()), on ? "muted" : "heading"),
                Parts.label(figure.apply(effect.on()), on ? "heading" : "muted"));
    }
}
