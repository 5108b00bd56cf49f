package org.tideline.simulator.lesson;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.times.TypedTimes;

/**
 * One page of a lesson.
 *
 * @param changes made to the file's pipeline for this step alone
 * @param at where the playhead stands: {@code start} (also if empty), {@code end} or a time on the replay clock
 * @param node the one to select; empty to leave the choice to the window
 * @param view what to show where the timeline is; empty for two clocks
 * @param tab the tab to show beside the timeline; empty for the results
 * @param claims conditions that the text relies on
 */
public record Step(
        Prose title,
        Prose text,
        Changes changes,
        String at,
        String node,
        String view,
        String tab,
        Optional<Question> question,
        Optional<Goal> goal,
        List<String> claims) {
    public static final String START = "start";
    public static final String END = "end";
    public static final String TWO_CLOCKS = "two-clocks";
    public static final String LANES = "lanes";
    private static final List<String> VIEWS = List.of(
            TWO_CLOCKS,
            LANES,
            "tune",
            "state",
            "state.backends",
            "state.keys",
            "state.subtasks",
            "state.checkpoints",
            "state.crash",
            "state.rescale");
    private static final Texts TEXTS = Texts.of(Step.class);

    /**
     * Something to predict. It has either a figure as its {@code answer} or {@code choices}.
     *
     * @param then shown once it is answered
     */
    public record Question(Prose text, String answer, List<Choice> choices, Prose then) {
        private static Question of(Object json) {
            Members question = Members.of("question", json, "text", "answer", "choices", "then");
            return new Question(
                    question.prose("text"),
                    question.text("answer"),
                    question.list("choices").stream().map(Choice::of).toList(),
                    question.prose("then"));
        }
    }

    /** It is the right one if the run meets its condition. */
    public record Choice(Prose text, String when) {
        private static Choice of(Object json) {
            Members choice = Members.of("choices", json, "text", "when");
            return new Choice(choice.prose("text"), choice.text("when"));
        }
    }

    /**
     * Something to reach by editing.
     *
     * @param solution one way there; what it changes may be changed
     * @param mayChange what else may be changed
     */
    public record Goal(
            Prose text, List<String> conditions, Prose hint, Changes solution, List<String> mayChange, Prose then) {
        private static Goal of(Object json) {
            Members goal = Members.of("goal", json, "text", "conditions", "hint", "solution", "mayChange", "then");
            return new Goal(
                    goal.prose("text"),
                    goal.texts("conditions"),
                    goal.prose("hint"),
                    goal.changes("solution"),
                    goal.texts("mayChange"),
                    goal.prose("then"));
        }
    }

    static Step of(@Nullable Object json) {
        Members step = Members.of(
                "steps", json, "title", "text", "set", "at", "node", "view", "tab", "question", "goal", "claims");
        String view = step.text("view");
        if (!view.isEmpty() && !VIEWS.contains(view)) {
            throw TEXTS.error("view.unknown", Hints.excerpt(view), Hints.nearest(view, VIEWS));
        }
        Optional<Question> question = step.optional("question", Question::of);
        Optional<Goal> goal = step.optional("goal", Goal::of);
        if (question.isPresent() && goal.isPresent()) {
            throw TEXTS.error("step.both");
        }
        return new Step(
                step.prose("title"),
                step.prose("text"),
                step.changes("set"),
                step.text("at"),
                step.text("node"),
                view,
                step.text("tab"),
                question,
                goal,
                step.texts("claims"));
    }

    /** Whether it does more than point things out. */
    public boolean needsItsPipeline() {
        return !changes.values().isEmpty() || question.isPresent() || goal.isPresent();
    }

    /** A time of this run, as a step or a figure names it. */
    public static String spell(long time, Recording recording) {
        TimeDisplay times = recording.wording().times();
        return TypedTimes.spell(time, times.style(), times.zone());
    }

    /** Its place for the playhead, in any run. */
    public Moment momentIn(Recording recording) {
        return moment(at.isBlank() ? START : at, recording);
    }

    static Moment moment(String place, Recording recording) {
        return switch (place.strip()) {
            case START -> recording.after(0);
            case END -> recording.end();
            default -> recording.atClock(Unit.time(place, recording));
        };
    }
}
