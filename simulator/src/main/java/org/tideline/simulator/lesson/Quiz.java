package org.tideline.simulator.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.simulator.recording.Steps;

/** A step's question, with the answer that its run gives. */
public final class Quiz {
    private static final Texts TEXTS = Texts.of(Quiz.class);
    private static final int MOST_EVENTS_OFFERED = 6;

    /** One answer to pick. If it is an event, that can also be picked on the timeline. */
    public record Option(
            String label, boolean right, @Nullable RecordedRow event) {}

    /**
     * How an answer was marked.
     *
     * @param finding what was said and what the run did
     * @param reasons paragraphs on why
     */
    public record Verdict(boolean right, String finding, List<String> reasons) {}

    private final StepRun run;
    private final Reading reading;
    private final List<Option> options;
    private final String solution;
    private final String explanation;

    Quiz(StepRun run, Step.Question question) {
        this.run = run;
        if (question.choices().isEmpty() == question.answer().isBlank()) {
            throw TEXTS.error("question.kind");
        }
        if (question.choices().isEmpty()) {
            reading = Figure.parse(question.answer()).in(run.recording());
            if (Double.isNaN(reading.value())) {
                throw TEXTS.error("question.noAnswer", Hints.excerpt(question.answer()));
            }
            options = optionsOf(reading);
        } else {
            List<Condition.Outcome> outcomes = question.choices().stream()
                    .map(choice -> Condition.parse(choice.when()).in(run.recording()))
                    .toList();
            reading = theOneThatHolds(outcomes).reading();
            options = IntStream.range(0, outcomes.size())
                    .mapToObj(index -> new Option(
                            run.fill(question.choices().get(index).text()),
                            outcomes.get(index).holds(),
                            null))
                    .toList();
        }
        solution = options.stream()
                .filter(Option::right)
                .map(Option::label)
                .findFirst()
                .orElseGet(reading::shown);
        explanation = reading.explanation();
    }

    /** None if the answer is to be typed. */
    public List<Option> options() {
        return options;
    }

    public boolean asksForAnEvent() {
        return options.stream().anyMatch(option -> option.event() != null);
    }

    /** What a typed answer should look like. */
    public String prompt() {
        return reading.measure().unit() == Unit.NUMBER
                ? TEXTS.text("prompt.number")
                : TEXTS.text("prompt.time", Unit.TIME.spell(90_500, run.recording()));
    }

    /** The right answer in words. */
    public String solution() {
        return solution;
    }

    /** Where the run shows the answer. */
    public Moment answeredAt() {
        return reading.moment();
    }

    /** A row of any run of the same pipeline, as an answer; none unless it is an event and one is asked for. */
    public Optional<Option> pick(RecordedRow row) {
        return row.origin()
                .filter(event -> asksForAnEvent())
                .flatMap(event -> event.row().in(run.recording()))
                .map(this::optionOf);
    }

    public Verdict mark(Option picked) {
        RecordedRow event = picked.event();
        String instead = picked.right() || event == null
                ? ""
                : TEXTS.text(
                        "verdict.yourEvent", reading.narrationAt(run.recording().after(event.step())));
        return verdict(picked.right(), picked.label(), instead);
    }

    /**
     * Marks a typed answer.
     *
     * @throws TidelineException if the text is no value of the kind asked for
     */
    public Verdict mark(String typed) {
        Unit unit = reading.measure().unit();
        double value = unit.read(typed, run.recording());
        String said = unit.spell(value, run.recording());
        return verdict(said.equals(solution) && Math.abs(value - reading.value()) < 0.5, said, "");
    }

    /** For somebody who would rather be told. */
    public Verdict reveal() {
        return new Verdict(false, solution, List.of(explanation));
    }

    private Verdict verdict(boolean right, String said, String instead) {
        return new Verdict(
                right,
                right ? solution : TEXTS.text("verdict.wrong", said, solution),
                Stream.of(explanation, instead)
                        .filter(reason -> !reason.isEmpty())
                        .toList());
    }

    private List<Option> optionsOf(Reading answer) {
        return switch (answer.measure().unit()) {
            case FATE ->
                IntStream.range(0, Fate.values().length)
                        .mapToObj(fate ->
                                new Option(Unit.FATE.spell(fate, run.recording()), fate == answer.value(), null))
                        .toList();
            case EVENT -> eventsAround(answer.moment().step());
            default -> List.of();
        };
    }

    /** Those still to come, in batches from the playhead on, so that the right one has no place of its own. */
    private List<Option> eventsAround(int answer) {
        Steps steps = run.recording().steps();
        List<RecordedRow> coming = IntStream.rangeClosed(
                        Math.min(answer, run.moment().step() + 1), steps.last())
                .mapToObj(steps::event)
                .flatMap(Optional::stream)
                .map(SourceEvent::row)
                .toList();
        long before = coming.stream().filter(row -> row.step() < answer).count();
        long batch = before - before % MOST_EVENTS_OFFERED;
        return coming.stream()
                .skip(Math.max(0, Math.min(batch, coming.size() - MOST_EVENTS_OFFERED)))
                .limit(MOST_EVENTS_OFFERED)
                .map(this::optionOf)
                .toList();
    }

    private Option optionOf(RecordedRow event) {
        TimeDisplay times = run.recording().wording().times();
        return new Option(
                TEXTS.text("option.event", times.brief(event.time()), times.brief(event.arrival())),
                event.step() == reading.moment().step(),
                event);
    }

    private static Condition.Outcome theOneThatHolds(List<Condition.Outcome> outcomes) {
        List<Condition.Outcome> holding =
                outcomes.stream().filter(Condition.Outcome::holds).toList();
        if (holding.size() != 1) {
            throw TEXTS.error("question.choices", holding.size());
        }
        return holding.get(0);
    }
}
