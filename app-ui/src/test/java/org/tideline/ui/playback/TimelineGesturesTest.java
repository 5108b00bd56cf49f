package org.tideline.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.engine.pipeline.Node;
import org.tideline.simulator.editing.TypedEvents;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.RecordedWindow;

class TimelineGesturesTest extends RunPaneRig {
    @Test
    void aLateEventExplainsItselfAndOneClickKeepsIt() {
        seek(LATE_LINE);
        clickOn(placeOf(event(LATE_LINE)));
        await(() -> shows("allowed lateness to 14.001s"));
        clickOn("#why .hyperlink");
        settle();
        assertThat(event(LATE_LINE).fate()).isEqualTo(Fate.LATE_UPDATE);
        assertThat(selection()).isEqualTo(event(LATE_LINE));
    }

    @Test
    void aWindowThatWaitsLightsThePathToItsSource() {
        seek(5);
        clickOn(placeOf(8000, 4000));
        assertThat(selection()).isInstanceOf(RecordedWindow.class);
        await(() -> playback.statusProperty().get().get("clicks").holdingBack());
        type(KeyCode.ESCAPE);
        assertThat(onUi(() -> playback.statusProperty().get().get("clicks").holdingBack()))
                .isFalse();
    }

    @Test
    void timelineAndTablesShareOneSelection() {
        seek(LATE_LINE);
        clickOn("late update");
        assertThat(selection()).isEqualTo(window().firings().get(3));
        clickOn("#events-tab");
        assertThat(onUi(() -> playback.frameProperty()
                        .get()
                        .highlight()
                        .lights(playback.frameProperty()
                                .get()
                                .focus()
                                .node()
                                .rows()
                                .get(8))))
                .isTrue();
        clickOn(placeOf(event(2)));
        assertThat(lookup("#events-table").queryTableView().getSelectionModel().getSelectedIndex())
                .isEqualTo(1);
    }

    @Test
    void draggingChangesEitherTimeAsOneStepOfUndo() {
        seek(LATE_LINE);
        dragBetween(placeOf(event(LATE_LINE)), placeOf(21_000, 27_000));
        assertThat(List.of(event(LATE_LINE).time(), event(LATE_LINE).arrival())).containsExactly(21_000L, 27_000L);
        assertThat(event(LATE_LINE).fate()).isEqualTo(Fate.IN_TIME);
        interact(document::undo);
        assertThat(document.pipeline()).isEqualTo(sample);
        type(KeyCode.ESCAPE);
        settle();
        dragBetween(placeOf(event(LATE_LINE)), placeOf(5500, 15_000));
        assertThat(List.of(event(LATE_LINE).time(), event(LATE_LINE).arrival())).containsExactly(5500L, 15_000L);
        assertThat(event(LATE_LINE).fate()).isEqualTo(Fate.LATE_UPDATE);
    }

    @Test
    void aDoubleClickAddsAnEventAndDeleteRemovesIt() {
        doubleClickOn(placeOf(12_000, 35_000));
        settle();
        assertThat(List.of(event(22).time(), event(22).arrival())).containsExactly(12_000L, 35_000L);
        assertThat(selection()).isEqualTo(event(22));
        type(KeyCode.DELETE);
        assertThat(document.pipeline()).isEqualTo(sample);
    }

    @Test
    void anEventAddedInALaneHasItsKey() {
        clickOn("Lanes");
        Timeline lanes = timeline();
        doubleClickOn(view().localToScreen(
                        lanes.across().pixel(7000),
                        lanes.lanes().get(2).bounds().centreY()));
        settle();
        assertThat(List.of(event(22).key(), event(22).time())).containsExactly("cy", 7000L);
    }

    @Test
    void theKeyboardSelectsAndMovesEvents() {
        seek(3);
        interact(view()::requestFocus);
        type(KeyCode.UP, KeyCode.UP).push(KeyCode.SHIFT, KeyCode.RIGHT);
        settle();
        assertThat(selection()).isEqualTo(event(4));
        assertThat(event(4).time()).isEqualTo(7000);
    }

    @Test
    void zoomsPansAndFiltersByKey() {
        Scale whole = timeline().across();
        moveTo(placeOf(30_000, 8000)).scroll(3, VerticalDirection.UP);
        Scale zoomed = timeline().across();
        assertThat(zoomed.valuesPerPixel()).isNotEqualTo(whole.valuesPerPixel());
        dragBetween(placeOf(30_000, 8000), placeOf(27_000, 8000));
        assertThat(timeline().across().from() - zoomed.from()).isBetween(2800.0, 3200.0);
        clickOn("#whole-run");
        assertThat(timeline().across()).isEqualTo(whole);
        clickOn("#key-filter").clickOn("cy");
        assertThat(timeline().spots()).extracting(spot -> spot.thing().key()).containsOnly("cy");
    }

    @Test
    void hoveringTellsAnEventsTimes() {
        moveTo(placeOf(event(LATE_LINE)));
        await(() -> shows("happened 5.5 s, arrives 27 s"));
    }

    @Test
    void aFileIsNeverChangedAndATypedCopyIsOffered(@TempDir Path folder) throws IOException {
        String text = "user,time,arrival,amount\nann,1s,2s,3\nbob,9s,9s,4\n";
        Path file = Files.writeString(folder.resolve("e.csv"), text);
        interact(() -> document.edit(pipeline -> pipeline.withNode(
                "clicks",
                node -> new Node(
                        "clicks",
                        "file-source",
                        node.properties().with("rows", null).with("path", file.toString())))));
        settle();
        dragBetween(placeOf(event(2)), placeOf(4000, 2000));
        assertThat(event(2).time()).isEqualTo(1000);
        clickOn("Make a typed copy");
        await(() -> TypedEvents.areIn(document.pipeline().node("clicks").orElseThrow()));
        settle();
        dragBetween(placeOf(event(1)), placeOf(4000, 2000));
        assertThat(event(1).time()).isEqualTo(4000);
        assertThat(file).hasContent(text);
    }

    @Test
    void eventsFedByHandFireAWindowAndTheEndOfTheStreamFiresTheRest() {
        clickOn("#hand-feed");
        settle();
        clickOn("Clear events");
        settle();
        interact(() -> List.of("ann 5s 3", "ann 6s 4", "bob 13s 1").forEach(this::enter));
        await(() -> playback.playhead().moment().clock() == 13_000);
        assertThat(lines("#results-table")).containsExactly("13 s|ann|[0 s, 10 s)|7|on time");
        clickOn("+10 s").write("cy 5").type(KeyCode.ENTER);
        await(() -> shows("needs a unit"));
        write("s").type(KeyCode.ENTER);
        settle();
        assertThat(event(4).arrival()).isEqualTo(23_000);
        clickOn("#hand-feed");
        settle();
        assertThat(lines("#results-table")).last().isEqualTo("23 s|bob|[10 s, 20 s)|1|on time");
    }

    @Test
    void theDiagnosisNamesLateRowsThatAreDroppedUnseen() {
        interact(() ->
                document.edit(pipeline -> pipeline.withNodes(pipeline.nodes().subList(0, 4))));
        await(() -> shows("Diagnosis 1"));
        clickOn("#diagnosis-tab").clickOn("Show me");
        assertThat(selection()).isEqualTo(event(LATE_LINE));
    }

    @Test
    void withNoTrapTheDiagnosisStillPointsToLateRows() {
        clickOn("#diagnosis-tab");

        await(() -> shows("none of the classic traps, but 1 row is too late. Click one under Late"));
        assertThat(shows("Tune the delay")).isTrue();
    }

    private void enter(String typed) {
        TextField line = lookup("#feed-line").query();
        line.setText(typed);
        line.fireEvent(new ActionEvent());
    }
}
