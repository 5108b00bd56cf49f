package org.tideline.ui.playback.timeline;

import java.util.Optional;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.tideline.drawing.timeline.Ticks;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** What the keyboard does in a timeline. */
record TimelineKeys(Steering steering, EventEdits edits) implements EventHandler<KeyEvent> {
    static final double ZOOM_STEP = 1.6;

    private static final int GRAINS_PER_NUDGE = 5;

    @Override
    public void handle(KeyEvent key) {
        Frame frame = playback().frameProperty().get();
        if (frame != null && !key.isShortcutDown() && !key.isAltDown() && act(key, frame)) {
            key.consume();
        }
    }

    private boolean act(KeyEvent key, Frame frame) {
        if (key.isShiftDown() && key.getCode().isArrowKey()) {
            nudge(frame, key.getCode());
            return true;
        }
        switch (key.getCode()) {
            case UP -> selectNeighbour(frame, 1);
            case DOWN -> selectNeighbour(frame, -1);
            case ESCAPE -> playback().select(null);
            case PLUS, EQUALS, ADD -> steering.zoom(1 / ZOOM_STEP);
            case MINUS, SUBTRACT -> steering.zoom(ZOOM_STEP);
            case DIGIT0, NUMPAD0 -> steering.toggleWhole();
            case DELETE, BACK_SPACE -> {
                if (frame.selection() instanceof RecordedRow row) {
                    edits.delete(row);
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** With nothing selected, it starts from the row that came last. */
    private void selectNeighbour(Frame frame, int by) {
        RowLog rows = frame.focus().node().rows();
        int index = Optional.ofNullable(frame.selection() instanceof RecordedRow row ? row : null)
                .flatMap(row -> row.at(frame.focus().node()))
                .map(row -> row.index() + by)
                .orElse(Math.max(0, rows.upTo(frame.step()).size() - 1));
        if (index >= 0 && index < rows.size()) {
            playback().select(rows.get(index));
        }
    }

    private void nudge(Frame frame, KeyCode arrow) {
        Timeline timeline = steering.view().drawnProperty().get();
        if (timeline != null && frame.selection() instanceof RecordedRow row) {
            long by = Ticks.roundAbove((double) GRAINS_PER_NUDGE * EventDrag.grain(timeline.across()));
            long right = arrow == KeyCode.RIGHT ? by : arrow == KeyCode.LEFT ? -by : 0;
            long up = arrow == KeyCode.UP ? by : arrow == KeyCode.DOWN ? -by : 0;
            edits.move(row).ifPresent(move -> move.to(row.time() + right, row.arrival() + up));
        }
    }

    private Playback playback() {
        return steering.playback();
    }
}
