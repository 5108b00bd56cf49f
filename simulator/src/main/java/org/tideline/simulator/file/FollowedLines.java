package org.tideline.simulator.file;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Sample;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.live.RecordFormat;
import org.tideline.simulator.tape.Tape;
import org.tideline.simulator.tape.Tapes;

/** The lines of a growing file, whose layout and fields are those of its start. */
record FollowedLines(TextFile file, Arguments arguments, TimeFields times) implements RecordFormat {
    private static final Texts TEXTS = Texts.of(FollowedLines.class);

    /** Empty while nothing has been received: the preview then shows the file as it is. */
    static Optional<Blueprint> plan(Planning node, Tapes tapes) {
        GrowingFile growing = GrowingFile.of(node.arguments(), node.folder());
        FollowedLines lines = new FollowedLines(growing.file(), node.arguments(), SourceParameters.timeFields(node));
        Optional<Tape> received = LiveEvents.received(node, tapes);
        if (received.isEmpty()) {
            lines.requireLines();
        }
        return received.map(tape -> LiveEvents.plan(node, growing, lines, received));
    }

    /** Refuses a file in which a line is not a record. */
    private void requireLines() {
        KnownFiles.attributesOf(file.path());
        if (file.isPacked() || FileFormats.isDocument(file.path(), file.opening(new Findings()), arguments)) {
            throw new PropertyException(FileParameters.FOLLOW.path(), TEXTS.message("follow.notLines", file.origin()));
        }
    }

    @Override
    public String example(Supplier<Optional<String>> recorded) {
        return recorded.get().orElseGet(() -> {
            // The last line may be only half written.
            String start = Sample.ofLines(file).text();
            String whole = start.substring(0, Math.max(start.lastIndexOf('\n'), start.lastIndexOf('\r')) + 1);
            if (whole.isBlank() && declared().isEmpty()) {
                throw TEXTS.error("follow.empty", file.origin());
            }
            return whole;
        });
    }

    @Override
    public Survey survey(HeldText example, Findings findings) {
        return FileFormats.surveyLines(file.path(), example, arguments, times, findings);
    }

    @Override
    public Map<String, Type> declared() {
        return DeclaredColumns.in(arguments);
    }
}
