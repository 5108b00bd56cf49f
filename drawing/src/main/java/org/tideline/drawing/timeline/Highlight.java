package org.tideline.drawing.timeline;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Placement;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Steps;

/** What a selection lights: an event its windows, a window, a result, a timer or a match its events. */
public final class Highlight {
    public static final Highlight NONE = new Highlight(null);

    private static final int MOST_LINKS = 64;

    private final @Nullable Recorded selection;
    private final boolean secretive;
    private final Set<RecordedWindow> windows = new HashSet<>();
    private final BitSet rows = new BitSet();

    /** Finding a window's rows takes a pass over the run, so keep this for as long as the selection lasts. */
    public Highlight(@Nullable Recorded selection) {
        this(selection, false);
    }

    /** A {@code secretive} one keeps the results of nodes upstream out of sight until they come. */
    public Highlight(@Nullable Recorded selection, boolean secretive) {
        this.secretive = secretive;
        this.selection = selection;
        if (selection instanceof RecordedRow row) {
            rows.set(row.index());
            row.node().deeds().partnersOf(row).forEach(partner -> rows.set(partner.index()));
            row.placements().forEach(placement -> lightAsItGrows(placement.window()));
        } else if (selection instanceof RecordedWindow window) {
            light(window, Steps.NEVER);
        } else if (selection instanceof RecordedFiring firing) {
            light(firing.window(), firing.step());
        } else if (selection instanceof Deed deed) {
            Stream.concat(
                            deed.used().stream(),
                            deed.lineage()
                                    .limit(MOST_LINKS)
                                    .flatMap(link ->
                                            link.row().or(() -> link.cause().flatMap(Deed::row)).stream()))
                    .forEach(row -> rows.set(row.index()));
        }
    }

    public boolean isSecretive() {
        return secretive;
    }

    public @Nullable Recorded selection() {
        return selection;
    }

    public boolean lights(Recorded thing) {
        if (selection == null || !thing.node().equals(selection.node())) {
            return false;
        }
        if (thing instanceof RecordedRow row) {
            return rows.get(row.index());
        }
        if (thing instanceof Deed deed) {
            return selection instanceof RecordedRow row
                    ? concerns(deed, row)
                    : deed.lineage().limit(MOST_LINKS).anyMatch(selection::equals)
                            || (selection instanceof Deed chosen
                                    && chosen.match().flatMap(Deed::origin).equals(Optional.of(deed)));
        }
        if (thing instanceof RecordedFiring firing) {
            return selection instanceof RecordedFiring
                    ? firing.equals(selection)
                    : firing.step() >= selection.step() && windows.contains(firing.window());
        }
        return windows.contains(thing);
    }

    /** Whether the events that are not lit step back. */
    boolean dimsOthers() {
        return selection != null && !(selection instanceof RecordedRow);
    }

    private static boolean concerns(Deed deed, RecordedRow row) {
        return switch (deed.act()) {
            case MATCH_GREW ->
                deed.takings().stream().anyMatch(taking -> taking.row().equals(Optional.of(row)));
            case EMITTED ->
                deed.used().isEmpty()
                        ? deed.cause().flatMap(Deed::row).equals(Optional.of(row))
                        : deed.used().contains(row);
            default -> deed.row().or(() -> deed.cause().flatMap(Deed::row)).equals(Optional.of(row));
        };
    }

    private void lightAsItGrows(RecordedWindow window) {
        Stream.iterate(Optional.of(window), Optional::isPresent, grown -> grown.flatMap(RecordedWindow::mergedInto))
                .forEach(grown -> windows.add(grown.orElseThrow()));
    }

    private void light(RecordedWindow window, int lastStep) {
        lightAsItGrows(window);
        for (Placement placement : window.placements()) {
            if (placement.row().step() <= lastStep) {
                rows.set(placement.row().index());
            }
        }
    }
}
