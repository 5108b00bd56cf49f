package org.tideline.ui.lesson;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.lesson.Quiz;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.playback.Frame;

/** A question to predict. Until it is answered the playhead is held, and nothing shows what is to come. */
final class QuestionBox extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(QuestionBox.class);

    private final Script script;
    private final Quiz quiz;
    private final Scenery scenery;
    private final Consumer<Boolean> onAnswered;
    private final ToggleGroup choice = new ToggleGroup();
    private final VBox options = Parts.styled(new VBox(), "options");
    private final TextField typed = new TextField();
    private final Label complaint = Parts.paragraph("", "complaint");
    private final VBox form = Parts.styled(new VBox(), "answer");
    private final Subscription watching;

    /** The question is about the step's own pipeline, so it waits while that is {@code changed}. */
    QuestionBox(
            Script script, Quiz quiz, Scenery scenery, ObservableValue<Boolean> changed, Consumer<Boolean> onAnswered) {
        this.script = script;
        this.quiz = quiz;
        this.scenery = scenery;
        this.onAnswered = onAnswered;
        getStyleClass().addAll("task", "question");
        quiz.options().forEach(this::offer);
        typed.setId("answer");
        typed.setPromptText(quiz.prompt());
        typed.setAccessibleText(script.task());
        Button check = Parts.styled(PageParts.button("check", TEXTS.text("check"), this::check), "accent");
        check.disableProperty()
                .bind(choice.selectedToggleProperty()
                        .isNull()
                        .and(typed.textProperty().isEmpty()));
        form.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && !(key.getTarget() instanceof Hyperlink)) {
                key.consume();
                check.fire();
            }
        });
        Hyperlink reveal = Parts.link(TEXTS.text("reveal"), () -> conclude(quiz.reveal(), "revealed"));
        reveal.setId("reveal");
        Parts.showIf(complaint, false);
        form.getChildren()
                .addAll(
                        quiz.options().isEmpty() ? typed : options,
                        complaint,
                        Parts.styled(new HBox(check, reveal), "actions"));
        Label note = Parts.paragraph("", "muted", "note");
        getChildren()
                .addAll(Parts.label(TEXTS.text("question"), "kind"), PageParts.prose(script.task(), "ask"), form, note);
        watching = scenery.playback()
                .frameProperty()
                .map(Frame::selection)
                .subscribe(this::pick)
                .and(changed.subscribe(on -> {
                    form.setDisable(on);
                    note.setText(TEXTS.text(
                            on ? "question.changed" : quiz.asksForAnEvent() ? "question.pick" : "question.held"));
                }));
    }

    void enter() {
        (quiz.options().isEmpty() ? typed : options.getChildren().get(0)).requestFocus();
    }

    @Override
    public void close() {
        watching.unsubscribe();
    }

    private RadioButton offer(Quiz.Option option) {
        RadioButton button = PageParts.legible(new RadioButton(option.label()), option.label());
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setMinHeight(USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setUserData(option);
        button.setToggleGroup(choice);
        button.setOnAction(event -> Optional.ofNullable(option.event())
                .flatMap(row -> row.in(scenery.playback().playhead().moment().recording()))
                .ifPresent(scenery.playback()::select));
        options.getChildren().add(button);
        return button;
    }

    private void pick(@Nullable Recorded selected) {
        if (selected instanceof RecordedRow row) {
            quiz.pick(row)
                    .ifPresent(option -> choice.selectToggle(choice.getToggles().stream()
                            .filter(toggle -> option.equals(toggle.getUserData()))
                            .findFirst()
                            .orElseGet(() -> offer(option))));
        }
    }

    private void check() {
        try {
            Toggle picked = choice.getSelectedToggle();
            Quiz.Verdict verdict =
                    picked == null ? quiz.mark(typed.getText()) : quiz.mark((Quiz.Option) picked.getUserData());
            conclude(verdict, verdict.right() ? "right" : "wrong");
        } catch (TidelineException unreadable) {
            complaint.setText(TEXTS.text("question.unreadable", quiz.prompt()));
            Parts.showIf(complaint, true);
        }
    }

    private void conclude(Quiz.Verdict verdict, String outcome) {
        close();
        scenery.playback().select(null);
        scenery.playback().playhead().holdAt(null);
        scenery.seek(quiz.answeredAt());
        scenery.runPane().showView(script.run().step().view());
        Label heading = Parts.label(TEXTS.text("verdict." + outcome), "verdict");
        heading.setId("verdict");
        States.set(this, outcome, true);
        getChildren().remove(2, getChildren().size());
        getChildren().addAll(heading, PageParts.prose(verdict.finding(), "finding"));
        if (!verdict.right()) {
            getChildren().add(PageParts.prose(String.join("\n", verdict.reasons()), "reasons"));
        }
        getChildren().add(PageParts.prose(script.aside()));
        onAnswered.accept(verdict.right());
    }
}
