package org.tideline.cli;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Explanation;
import org.tideline.simulator.explain.Fix;
import org.tideline.simulator.explain.Rescue;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.tune.Variants;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline explain}. */
@Command(name = "explain", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class ExplainCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(ExplainCommand.class);

    private final Terminal terminal;

    @Option(names = "--line", paramLabel = "N")
    @Nullable
    Long line;

    @Option(names = "--find", paramLabel = "FIELD=VALUE")
    @Nullable
    String find;

    @Option(names = "--window", paramLabel = "KEY@TIME")
    @Nullable
    String window;

    @Option(names = "--batch")
    boolean batch;

    @Option(names = "--node", paramLabel = "ID")
    @Nullable
    String node;

    @Mixin
    PipelineArguments arguments;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        return arguments.withPlan(plan -> {
            Map<String, List<Long>> found;
            try (Progress progress = new Progress(terminal)) {
                found = find == null ? Map.of() : Subjects.linesWhere(find, plan, progress::update);
            }
            boolean ofEvents = (find != null || line != null) && !batch;
            return answer((ofEvents ? Recorder.ofFates(plan) : new Recorder(plan)).record(), found);
        });
    }

    private int answer(Recording recording, Map<String, List<Long>> foundLines) {
        recording.cutShort().ifPresent(terminal::tell);
        recording.failure().map(Problem::message).ifPresent(terminal::tell);
        Subjects subjects = new Subjects(recording, node);
        if (line != null) {
            subjects.rowsOfLine(line, source -> true).forEach(row -> explain(row, recording));
        }
        foundLines.forEach((source, lines) -> lines.forEach(each -> {
            terminal.show(TEXTS.message("explain.found", Long.toString(each), source));
            subjects.rowsOfLine(each, source::equals).forEach(row -> explain(row, recording));
        }));
        if (window != null) {
            subjects.windowsAt(window).forEach(found -> explain(found, recording));
        }
        if (batch) {
            Recording waiting = new Recorder(
                            arguments.plan(Variants.batch(recording.plan())).requireValid())
                    .record();
            new BatchReport(terminal, recording, waiting).print(subjects.chosen());
        } else if (line == null && window == null && find == null) {
            List<Explanation> findings = Why.diagnose(recording);
            findings.forEach(finding -> print(finding, finding.fixes()));
            terminal.show(TEXTS.message("explain.findings", findings.size()));
        }
        return recording.failure().isPresent() ? ExitStatus.FAILED : ExitStatus.DONE;
    }

    private void explain(Recorded subject, Recording recording) {
        terminal.show(TEXTS.message("explain.at", recording.title(subject.node())));
        print(
                Why.of(subject, recording.end()),
                subject instanceof RecordedRow row ? new Rescue(recording, row, arguments::plan).fixes() : List.of());
    }

    private void print(Explanation explanation, List<Fix> fixes) {
        terminal.show(explanation.title());
        explanation.sentences().forEach(sentence -> terminal.show(TEXTS.message("explain.sentence", sentence)));
        fixes.forEach(fix -> terminal.show(TEXTS.message("explain.fix", fix.label())));
        terminal.out().println();
    }
}
