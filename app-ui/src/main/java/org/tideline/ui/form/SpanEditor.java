package org.tideline.ui.form;

import atlantafx.base.controls.ProgressSliderSkin;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Durations;
import org.tideline.ui.controls.Parts;

/** A duration: a slider, and beside it the exact value as text. */
final class SpanEditor implements Editor {
    private static final Texts TEXTS = Texts.of(SpanEditor.class);

    private final ValueKind.Span kind;
    private final SpanScale scale;
    private final Slider slider;
    private final TextEditor text;
    private final HBox view;
    private boolean following;

    SpanEditor(Slot slot, ValueKind.Span kind) {
        this.kind = kind;
        Parameter<?> parameter = slot.parameter();
        scale = SpanScale.of(kind, !parameter.required());
        slider = Parts.growing(new Slider(0, scale.lastIndex(), 0));
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setBlockIncrement(1);
        slider.setAccessibleText(slot.label());
        text = new TextEditor(slot);
        TextField field = text.view();
        if (parameter.fallback() == null && !parameter.required()) {
            field.setPromptText(TEXTS.text("span.off"));
        }
        view = Parts.styled(new HBox(slider, field), "span");
        field.textProperty().subscribe(typed -> follow(typed));
        slider.valueProperty().subscribe((before, index) -> {
            long millis = scale.millisAt(index.doubleValue());
            if (!following) {
                field.setText(millis == 0 && !parameter.required() ? "" : Durations.format(millis));
            }
        });
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void show(@Nullable Object json) {
        text.show(json);
    }

    @Override
    public void lead(Problem problem) {
        text.view().requestFocus();
    }

    private void follow(String typed) {
        if (slider.isValueChanging()) {
            return;
        }
        following = true;
        try {
            slider.setValue(scale.indexOf(typed.isEmpty() ? 0 : kind.read(typed)));
        } catch (TidelineException halfTyped) {
            // The slider stays where it was.
        } finally {
            following = false;
        }
    }
}
