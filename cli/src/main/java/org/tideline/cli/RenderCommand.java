package org.tideline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.export.Destination;
import org.tideline.drawing.export.Export;
import org.tideline.drawing.export.Format;
import org.tideline.drawing.export.Options;
import org.tideline.drawing.export.Subject;
import org.tideline.drawing.export.View;
import org.tideline.drawing.timeline.Sight;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.engine.nodes.sink.SinkChart;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.times.TypedTimes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline render}. */
@Command(name = "render", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class RenderCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(RenderCommand.class);
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    private final Terminal terminal;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            descriptionKey = "render.output")
    Path output = Path.of("");

    @Option(names = "--view", paramLabel = "VIEW", descriptionKey = "render.view")
    @Nullable
    String view;

    @Option(names = "--node", paramLabel = "ID", descriptionKey = "render.node")
    @Nullable
    String node;

    @Option(names = "--at", paramLabel = "TIME", descriptionKey = "render.at")
    @Nullable
    String at;

    @Option(names = "--size", paramLabel = "WxH", descriptionKey = "render.size")
    @Nullable
    String size;

    @Option(names = "--dark", descriptionKey = "render.dark")
    boolean dark;

    @Option(names = "--frames", paramLabel = "N", descriptionKey = "render.frames")
    @Nullable
    Integer frames;

    @Option(names = "--frame-time", paramLabel = "D", descriptionKey = "render.frameTime")
    @Nullable
    String frameTime;

    @Mixin
    PipelineArguments arguments;

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        return arguments.withPlan(this::render);
    }

    /** All that can be wrong with the call is found before the run. */
    private int render(Plan plan) {
        Destination destination = Refusal.reading(
                "--output", () -> Destination.of(output, plan.pipeline(), arguments.file, arguments.folder()));
        Options options = options(destination.format());
        View chosen = viewOf(plan);
        Recording recording = new Recorder(plan).record();
        if (recording.failure().isPresent()) {
            throw new TidelineException(recording.failure().get().message());
        }
        Focus focus = Focus.in(recording, node).orElseThrow(() -> new Refusal(TEXTS.message("render.noNodes")));
        Optional<Long> clock = Optional.ofNullable(at)
                .map(time -> Refusal.reading(
                        "--at",
                        () -> TypedTimes.readInRun(
                                time,
                                recording.wording().times(),
                                recording.steps().clock(0))));
        Moment moment = clock.map(time -> momentAt(time, recording)).orElse(recording.end());
        Catalogue catalogue = arguments.simulator().catalogue();
        Subject subject = clock.isEmpty() || destination.format().isReplay()
                ? Subject.whole(moment, focus, null, catalogue)
                : new Subject(Sight.of(moment, focus), catalogue);
        boolean inLanes = view == null && TimelineKind.suiting(focus.node()).isPresent();
        List<Message> notes;
        try (Progress progress = new Progress(terminal)) {
            notes = new Export(subject, inLanes ? View.LANES : chosen, options)
                    .write(destination, progress::update, () -> false);
        }
        notes.forEach(terminal::tell);
        terminal.tell(TEXTS.message("render.wrote", output.toString()));
        return ExitStatus.DONE;
    }

    /** A time that is far from the run was surely meant in another way, such as without its date. */
    private Moment momentAt(long time, Recording recording) {
        long start = recording.steps().clock(0);
        long end = recording.end().clock();
        if (time < start || time > end) {
            TimeDisplay times = recording.wording().times();
            throw new Refusal(TEXTS.message("render.outside", times.full(time), times.full(start), times.full(end)));
        }
        return recording.atClock(time);
    }

    private View viewOf(Plan plan) {
        if (node != null && plan.node(node).isEmpty()) {
            throw Refusal.unknownNode("--node", node, plan.pipeline());
        }
        boolean charted = Optional.ofNullable(node)
                .flatMap(plan::node)
                .flatMap(SinkChart::of)
                .isPresent();
        String given = view;
        if (given == null) {
            return charted ? View.CHART : View.TWO_CLOCKS;
        }
        View named = Refusal.reading("--view", () -> Choices.named(given, View.values(), View::word));
        boolean anyCharted =
                plan.nodes().stream().anyMatch(each -> SinkChart.of(each).isPresent());
        if (named == View.CHART && (node == null ? !anyCharted : !charted)) {
            throw new Refusal(TEXTS.message("render.noChart"));
        }
        return named;
    }

    private Options options(Format format) {
        Matcher sides = SIZE.matcher(requireNonNullElse(size, format.usualWidth + "x" + format.usualHeight));
        if (!sides.matches()) {
            throw new Refusal(TEXTS.message("render.badSize", Hints.excerpt(size)));
        }
        long millis = Optional.ofNullable(frameTime)
                .map(text -> Refusal.reading("--frame-time", () -> Durations.parse(text)))
                .orElse(0L);
        int most = requireNonNullElse(frames, format.usualFrames);
        return Refusal.reading(
                "render",
                () -> new Options(
                        Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)), dark, most, millis));
    }
}
