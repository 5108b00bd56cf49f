package org.tideline.ui;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.F8;
import static javafx.scene.input.KeyCode.J;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.tideline.drawing.shape.Rect;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.ui.files.Dialogs;
import org.tideline.ui.files.Questions;
import org.tideline.ui.playback.timeline.TimelineView;

class KeyboardTest extends InTheWindow {
    @Test
    void eitherEndOfAWireMovesInOneStep() {
        List<String> before = wires();
        moveWire("by-user → per-10s", "clicks");
        assertThat(wires()).contains("clicks>per-10s").doesNotContain("by-user>per-10s");
        shortcut(Z);
        assertThat(wires()).isEqualTo(before);
        moveWire("by-user → per-10s", "by-user → totals");
        assertThat(wires()).contains("by-user>totals").doesNotContain("by-user>per-10s", "per-10s>totals");
    }

    @Test
    void noTwoCommandsShareAShortcut() {
        MenuBar menus = (MenuBar) find(".menu-bar");
        assertThat(onUi(() -> menus.getMenus().stream()
                        .flatMap(KeyboardTest::shortcuts)
                        .toList()))
                .hasSizeGreaterThan(30)
                .doesNotHaveDuplicates();
    }

    private static Stream<KeyCombination> shortcuts(MenuItem item) {
        return item instanceof Menu menu
                ? menu.getItems().stream().flatMap(KeyboardTest::shortcuts)
                : Stream.ofNullable(item.getAccelerator());
    }

    private void moveWire(String wire, String choice) {
        shortcut(F);
        write(wire).push(ENTER);
        shortcut(SHIFT, J);
        write(choice).push(ENTER);
    }

    @Test
    void lettersTypedIntoACellWithinOneFrameAreAllKept() {
        clickOn(head("clicks")).clickOn(middle(find("#field-rows .button")));
        targetWindow("Events");
        Scene table = targetWindow().getScene();
        interact(() -> List.of("d", "e", "e")
                .forEach(letter -> Event.fireEvent(
                        table.getFocusOwner(),
                        new KeyEvent(KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false))));
        push(ENTER);
        assertThat(((Map<?, ?>) ((List<?>) property("clicks", "rows")).get(0)).get("user"))
                .isEqualTo("dee");
    }

    @Test
    void escapeLeavesACellFirstAndThenTheTable() {
        clickOn(head("clicks")).clickOn(middle(find("#field-rows .button")));
        targetWindow("Events");
        write("dee").push(KeyCode.ESCAPE);
        assertThat(targetWindow().isShowing()).isTrue();
        push(KeyCode.ESCAPE);
        assertThat(targetWindow().isShowing()).isFalse();
        assertThat(pipeline()).isEqualTo(Graphs.sample());
    }

    @Test
    void aFieldsNameTypedOverItsOpenListIsTheOneTaken() {
        clickOn(head("clicks")).write("key by").push(ENTER);
        clickOn(middle(find("#field-key .text-field"))).write("amount").push(ENTER);
        assertThat(property("key-by", "key")).isEqualTo("amount");
    }

    @Test
    void aFaultThatEndsTheRunIsAmongTheProblemsAndLeadsToItsNode() {
        interact(() ->
                document.edit(pipeline -> pipeline.withNode("clicks", node -> node.withProperty("eventTime", "user"))));
        await(() -> textsIn(find(".run-pane")).stream().anyMatch(text -> text.startsWith("Problems 1")));
        shortcut(KeyCode.DIGIT5);
        assertThat(textsIn(find(".problems"))).anyMatch(text -> text.contains("is not a time"));
        push(ENTER);
        assertThat(onUi(() -> document.selectedNodeProperty().get())).isEqualTo("clicks");
    }

    @Test
    void deleteAfterKeepingALateEventLeavesTheSelectedNodeAlone() {
        push(F8).push(F8);
        TimelineView timeline = (TimelineView) find("#timeline");
        settle();
        Rect late = onUi(() -> timeline.drawnProperty().get().spots().stream()
                .filter(spot -> spot.thing() instanceof RecordedRow row && row.fate() == Fate.TOO_LATE)
                .findFirst()
                .orElseThrow()
                .bounds());
        clickOn(onUi(() -> timeline.localToScreen((late.left() + late.right()) / 2, (late.top() + late.bottom()) / 2)));
        await(() -> textsIn(find("#why")).stream().anyMatch(text -> text.startsWith("Keep it")));
        clickOn(middle(find("#why .hyperlink")));
        await(() -> textsIn(find("#why")).stream().anyMatch(text -> text.contains("a late update")));
        push(DELETE);
        assertThat(pipeline().nodeIds()).contains("per-10s");
    }

    @Test
    void aStrayKeyDiscardsNothing() {
        CompletableFuture<Boolean> discarded = new CompletableFuture<>();
        Platform.runLater(() -> discarded.complete(
                new Dialogs(stage).discard(Texts.of(Dialogs.class).message("untitled"))));
        await(() -> lookup(".dialog-pane").tryQuery().isPresent());
        Scene question = lookup(".dialog-pane").query().getScene();
        await(() -> question.getFocusOwner() instanceof Button button && button.isCancelButton());
        interact(((Button) question.getFocusOwner())::fire);
        assertThat(discarded.join()).isFalse();
    }

    @Test
    void theWindowCannotBeClosedBehindAQuestion() {
        CompletableFuture<Questions.Answer> answer = new CompletableFuture<>();
        Platform.runLater(() -> answer.complete(new Dialogs(stage).saveChanges("job")));
        await(() -> lookup(".dialog-pane").tryQuery().isPresent());
        DialogPane question = lookup(".dialog-pane").query();
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(stage.isShowing()).isTrue();
        interact(() -> question.getScene().getWindow().hide());
        assertThat(answer.join()).isEqualTo(Questions.Answer.CANCEL);
        clickOn(head("clicks"));
        assertThat(onUi(() -> document.selectedNodeProperty().get())).isEqualTo("clicks");
    }
}
