package org.tideline.ui;

import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DIGIT0;
import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.J;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.MINUS;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.MouseButton;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Position;

class CanvasGesturesTest extends InTheWindow {
    private Point2D wire(String from, String to) {
        return socket(from, "main").midpoint(socket(to, "input"));
    }

    @Test
    void typingAddsANodeAfterTheSelectedOneAndAWireLetGoAddsOneAtItsEnd() {
        moveTo(spot(0.5, 0.8)).write("fil").push(ENTER);
        assertThat(wires()).contains("per-10s>filter");
        assertThat(textsIn(card("filter"))).anyMatch(text -> text.startsWith("Filter"));

        pull(socket("by-user", "main"), spot(0.45, 0.1));
        write("scr").push(ENTER);
        assertThat(wires()).contains("by-user>screen");
    }

    @Test
    void aNodeDroppedOnAWireIsInsertedAndDeletingItReconnects() {
        List<String> before = wires();
        pull(offer("map"), wire("clicks", "by-user"));
        assertThat(wires()).contains("clicks>map", "map>by-user").doesNotContain("clicks>by-user");
        push(DELETE);
        assertThat(wires()).isEqualTo(before);

        pull(offer("map"), spot(0.5, 0.85));
        pull(head("map"), wire("clicks", "by-user"));
        assertThat(wires()).contains("clicks>map", "map>by-user");
    }

    @Test
    void aWiresEndIsMovedOrPulledOff() {
        pull(socket("totals", "input"), head("too-late"));
        assertThat(wires()).containsExactly("clicks>by-user", "by-user>per-10s", "per-10s>too-late");
        pull(socket("too-late", "input"), spot(0.5, 0.9));
        assertThat(wires()).containsExactly("clicks>by-user", "by-user>per-10s");
        assertThat(textsIn(card("too-late"))).anyMatch(text -> text.contains("needs an input"));
        pull(socket("too-late", "input"), socket("per-10s", "to-late"));
        assertThat(wires()).contains("per-10s.late>too-late");
    }

    @Test
    void aWireThatCannotBeMadeSaysWhyWhileItIsDraggedAndEscapeCancelsAMove() {
        Point2D upstream = head("by-user");
        drag(socket("per-10s", "main"), MouseButton.PRIMARY).moveTo(upstream);
        assertThat(textsIn(find(".wire-hint"))).singleElement().asString().contains("cycle");
        drop();
        drag(upstream, MouseButton.PRIMARY).moveBy(40, 90).push(ESCAPE).drop();
        assertThat(pipeline()).isEqualTo(Graphs.sample());
        assertThat(head("by-user")).isEqualTo(upstream);
    }

    @Test
    void aBoxSelectsNodesThatMoveTogetherAndUndoInOneStep() {
        pull(head("totals").add(120, -45), head("too-late"));
        pull(head("totals"), head("totals").add(-20, 40));
        assertThat(position("too-late").y() - 180)
                .isEqualTo(position("totals").y() - 50)
                .isEqualTo(40);
        shortcut(Z);
        assertThat(pipeline()).isEqualTo(Graphs.sample());
        shortcut(SHIFT, Z);
        assertThat(position("totals").y()).isEqualTo(90);
    }

    @Test
    void nodesAreCopiedAsPipelineJsonPastedAndDuplicated() {
        press(SHIFT).clickOn(head("totals")).release(SHIFT);
        shortcut(C);
        assertThat(Graphs.wires(PipelineReader.parse(
                        onUi(() -> Clipboard.getSystemClipboard().getString()))))
                .containsExactly("per-10s>totals");
        moveTo(spot(0.4, 0.8));
        shortcut(V);
        shortcut(D);
        assertThat(wires()).contains("per-10s-2>totals-2").hasSize(6);

        putOnClipboard("hello");
        shortcut(V);
        assertThat(textsIn(find(".notice"))).anyMatch(text -> text.contains("holds no nodes"));
    }

    @Test
    void theViewPansZoomsAndFitsAndTheMinimapLeadsBack() {
        Point2D fitted = head("clicks");
        double span = head("totals").distance(fitted);
        drag(spot(0.8, 0.9), MouseButton.MIDDLE).moveBy(-500, 0).drop();
        assertThat(head("clicks").getX()).isCloseTo(fitted.getX() - 500, Offset.offset(2.0));
        clickOn(within(find(".minimap"), 0.1, 0.5));
        assertThat(head("clicks").getX()).isGreaterThan(fitted.getX());
        shortcut(MINUS);
        assertThat(head("totals").distance(head("clicks"))).isLessThan(span * 0.85);
        shortcut(DIGIT0);
        assertThat(head("clicks")).isEqualTo(fitted);
        assertThat(find(".minimap").isVisible()).isFalse();
    }

    @Test
    void arrangingPutsAStrayNodeBackInLine() {
        pull(head("by-user"), spot(0.9, 0.9));
        shortcut(L);
        await(() -> position("by-user").x() < position("per-10s").x());
        assertThat(position("by-user").y()).isEqualTo(position("per-10s").y());
    }

    @Test
    void theKeyboardFindsSelectsMovesWiresAndAnnotates() {
        shortcut(F);
        write("totals").push(ENTER).push(DOWN).push(SHIFT, RIGHT);
        assertThat(position("too-late")).isEqualTo(new Position(790, 180));

        shortcut(T);
        write("see me").push(ESCAPE);
        await(() -> textsIn(card("too-late").lookup(".sticky")).contains("see me"));
        assertThat(pipeline().node("too-late").orElseThrow().note()).isEqualTo("see me");

        shortcut(F);
        write("per-10s.late").push(ENTER).push(DELETE);
        assertThat(wires()).hasSize(3);
        push(RIGHT);
        shortcut(J);
        write("invalid too").push(ENTER);
        assertThat(wires()).contains("clicks.invalid>too-late");
    }

    @Test
    void aClickedWireShowsItsFieldsAndItsRowsAtThePlayhead() {
        clickOn(wire("clicks", "by-user")).push(PAGE_DOWN).push(PAGE_DOWN);
        await(() ->
                textsIn(find(".inspector")).containsAll(List.of("amount", "BIGINT", "2 rows so far", "ann", "bob")));
        assertThat(textsIn(find(".inspector"))).doesNotContain("cy");
    }

    @Test
    void theUpperOfAJoinsTwoDotsIsItsFirstInput() {
        pull(offer("interval-join"), spot(0.6, 0.85));
        pull(socket("by-user", "main"), head("interval-join"));
        pull(socket("clicks", "main"), socket("interval-join", "input"));
        assertThat(wires()).endsWith("clicks>interval-join", "by-user>interval-join");
        clickOn(head("interval-join"));
        settle();
        clickOn("Swap its two inputs");
        assertThat(wires()).endsWith("by-user>interval-join", "clicks>interval-join");
    }

    @Test
    void thePaletteFoldsAndIsSearchedFromTheKeyboard() {
        clickOn("COMMON").clickOn("TRANSFORMS");
        assertThat(textsIn(find(".palette"))).contains("Tumbling").doesNotContain("Flat map");
        shortcut(DIGIT1);
        write("filter");
        assertThat(textsIn(find(".palette"))).contains("Filter").doesNotContain("Tumbling");
        push(ENTER);
        assertThat(wires()).contains("per-10s>filter");
    }
}
