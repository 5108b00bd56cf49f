package org.tideline.ui.lesson.writing;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.recording.Moment;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.lesson.Scenery;

/** The fields of one step. */
final class StepForm extends VBox {
    private static final Texts TEXTS = Texts.of(StepForm.class);
    private static final String NO_TASK = "none";
    private static final String QUESTION = "question";
    private static final String GOAL = "goal";

    private final Fields fields;
    private final Draft draft;
    private final Scenery scenery;
    private final Consumer<List<String>> demonstrate;
    private final String step;

    /**
     * Shows the step as it is now.
     *
     * @param step its path, with the dot at the end
     * @param demonstrate is given the paths of changes that build on each other, of which the last is to be shown
     */
    StepForm(Fields fields, String step, Scenery scenery, Consumer<List<String>> demonstrate) {
        this.fields = fields;
        this.step = step;
        this.scenery = scenery;
        this.demonstrate = demonstrate;
        draft = fields.draft;
        getStyleClass().add("fields");
        String task = Stream.of(QUESTION, GOAL)
                .filter(kind -> draft.get(step + kind) != null)
                .findFirst()
                .orElse(NO_TASK);
        getChildren()
                .addAll(
                        fields.line("step.title", step + "title"),
                        fields.text("step.text", step + "text", 5),
                        scene(),
                        changes("step.changes", List.of(step + "set")),
                        tasks(task));
        if (task.equals(QUESTION)) {
            addQuestion(step + QUESTION + ".");
        } else if (task.equals(GOAL)) {
            addGoal(step + GOAL + ".");
        }
        getChildren().add(fields.conditions("step.claims", step + "claims"));
    }

    private VBox scene() {
        String shown = Stream.of("at", "node", "view", "tab")
                .map(name -> draft.text(step + name))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" · "));
        Hyperlink capture = Parts.link(TEXTS.text("scene.capture"), this::capture);
        capture.setId("capture");
        return Fields.captioned(
                "scene", Parts.paragraph(shown.isEmpty() ? TEXTS.text("scene.none") : shown, "muted"), capture);
    }

    private void capture() {
        Object gesture = new Object();
        Moment moment = scenery.playback().playhead().moment();
        draft.set(
                gesture,
                step + "at",
                moment.step() == 0
                        ? Step.START
                        : moment.isEnd() ? Step.END : Step.spell(moment.clock(), moment.recording()));
        draft.set(
                gesture, step + "node", draft.document().selectedNodeProperty().get());
        draft.set(gesture, step + "view", scenery.view());
        draft.set(gesture, step + "tab", scenery.runPane().tabs().shown());
    }

    private VBox changes(String key, List<String> paths) {
        String path = paths.get(paths.size() - 1);
        String shown = PropertyTree.of(draft.get(path)).members().entrySet().stream()
                .map(change -> change.getValue() == null
                        ? TEXTS.text("changes.without", change.getKey())
                        : change.getKey() + " = " + Hints.excerpt(change.getValue()))
                .collect(Collectors.joining("\n"));
        Hyperlink record = Parts.link(TEXTS.text("changes.record"), () -> demonstrate.accept(paths));
        record.setId("record-" + path.substring(path.lastIndexOf('.') + 1));
        Hyperlink clear = Parts.link(TEXTS.text("changes.clear"), () -> draft.set(path, null));
        Parts.showIf(clear, !shown.isEmpty());
        return Fields.captioned(
                key, Parts.paragraph(shown.isEmpty() ? TEXTS.text("changes.none") : shown, "muted"), clear, record);
    }

    private Segmented<String> tasks(String chosen) {
        Segmented<String> tasks = new Segmented<>(List.of(NO_TASK, QUESTION, GOAL), kind -> TEXTS.text("task." + kind));
        tasks.valueProperty().set(chosen);
        tasks.setOnChosen(kind -> {
            Object gesture = new Object();
            Stream.of(QUESTION, GOAL)
                    .forEach(each -> draft.set(gesture, step + each, each.equals(kind) ? Map.of() : null));
        });
        return tasks;
    }

    private void addQuestion(String question) {
        String choices = question + "choices";
        getChildren().add(fields.text("question.text", question + "text", 2));
        if (draft.list(choices).isEmpty()) {
            getChildren().add(fields.figure("question.answer", question + "answer"));
        }
        for (int index = 0; index < draft.list(choices).size(); index++) {
            int place = index;
            getChildren()
                    .add(Parts.styled(
                            new VBox(
                                    fields.line("choice.text", choices + "." + index + ".text"),
                                    fields.figure("choice.when", choices + "." + index + ".when"),
                                    Parts.link(
                                            TEXTS.text("choice.remove"),
                                            () -> draft.changeList(choices, all -> all.remove(place)))),
                            "fields",
                            "option"));
        }
        getChildren()
                .addAll(
                        Parts.link(TEXTS.text("choice.add"), () -> {
                            draft.set(question + "answer", null);
                            draft.changeList(choices, all -> all.add(Map.of()));
                        }),
                        fields.text("question.then", question + "then", 3));
    }

    private void addGoal(String goal) {
        getChildren()
                .addAll(
                        fields.text("goal.text", goal + "text", 2),
                        fields.conditions("goal.conditions", goal + "conditions"),
                        changes("goal.solution", List.of(step + "set", goal + "solution")),
                        Fields.captioned("goal.mayChange", fields.lines(goal + "mayChange")),
                        fields.text("goal.hint", goal + "hint", 2),
                        fields.text("goal.then", goal + "then", 3));
    }
}
