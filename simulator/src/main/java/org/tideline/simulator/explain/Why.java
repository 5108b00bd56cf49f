package org.tideline.simulator.explain;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;

/** The way in to explanations. All of it only reads a recording; {@link Rescue} is the part that runs the engine. */
public final class Why {
    private Why() {}

    /** A window, a timer or a match is explained as it stands at the moment; a row or a firing as it happened. */
    public static Explanation of(Recorded subject, Moment moment) {
        Recording recording = moment.recording();
        if (subject instanceof RecordedWindow window) {
            int step = Math.max(moment.step(), window.step());
            return new WindowStory(recording, window.asOf(step)).at(step);
        }
        if (subject instanceof RecordedFiring firing) {
            return new WindowStory(recording, firing.window()).of(firing);
        }
        if (subject instanceof Deed deed) {
            return new DeedStory(recording, Math.max(moment.step(), deed.step())).of(deed);
        }
        return RowStory.of(recording, (RecordedRow) subject);
    }

    /** One sentence on how a timer, a held row, a value or a match stands at the moment. */
    public static String brief(Deed deed, Moment moment) {
        Deed latest = deed.act() == Act.EMITTED || deed.act() == Act.VALUE_CHANGED ? deed : deed.asOf(moment.step());
        return new DeedWords(new Phrases(moment.recording()))
                .of(latest)
                .map(Message::text)
                .orElse("");
    }

    /** One line on what happens in the moment's step, as the focus sees it. */
    public static String narrate(Moment moment, Focus focus) {
        return Phrases.paragraph(new Narration(moment, focus.judge()).sentences());
    }

    /** The classic traps that the run fell into, the gravest first. This reads the whole recording. */
    public static List<Explanation> diagnose(Recording recording) {
        return Stream.<Trap>of(
                        new UnmatchedKeys(),
                        new FarFutureEvent(),
                        new LaggingPartition(),
                        new SilentInput(),
                        new CountedTwice(),
                        new UnseenLateRows(),
                        new UnclosedWindows(),
                        new ShiftedDays(),
                        new GrowingState())
                .flatMap(trap ->
                        recording.nodes().stream().flatMap(node -> trap.at(node, new Phrases(recording)).stream()))
                .toList();
    }
}
