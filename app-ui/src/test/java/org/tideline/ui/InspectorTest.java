package org.tideline.ui;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DIGIT5;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.Q;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.time.Durations;
import org.tideline.ui.graph.NodeEdits;

class InspectorTest extends InTheWindow {
    @Test
    void aNewClientPropertyStartsBlankAndKeepsNoPassword() {
        interact(() -> {
            document.open(PipelineReader.parse("""
                    {"nodes": [{"id": "in", "type": "kafka-source", "servers": "broker.invalid:9092", "topic": "t"}]}
                    """), null);
            document.selectedNodeProperty().set("in");
        });
        settle();
        interact(lookup(".inspector .hyperlink").lookup("More").<Hyperlink>query()::fire);
        interact(((Hyperlink) find("#field-client .add"))::fire);
        assertThat(property("in", "client")).isNull();
        write("sasl.password").push(KeyCode.TAB).write("secret");
        assertThat(property("in", "client")).isEqualTo(Map.of("sasl.password", ""));
    }

    @Test
    void noFieldMovesAsAFaultComesAndGoes() {
        Node more = find(".page > .form > .disclosure");
        Point2D place = middle(more);

        doubleClickOn(middle(find("#field-window-size .text-field"))).write("soon");
        settle();
        assertThat(textsIn(find(".faults"))).singleElement().asString().startsWith("Size: “soon” is not a duration");
        assertThat(middle(more)).isEqualTo(place);

        shortcut(Z);
        assertThat(textsIn(find(".faults"))).isEmpty();
        assertThat(middle(more)).isEqualTo(place);
    }

    @Test
    void aTypedPathBringsItsEventTimeWhichUndoTakesAway() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "user,ts\nann,2024-01-01T10:00:01Z\n");
        interact(() -> {
            document.open(PipelineReader.parse("""
                    {"nodes": [{"id": "in", "type": "file-source"}]}
                    """), folder.resolve("job.json"));
            document.selectedNodeProperty().set("in");
        });

        clickOn(middle(find("#field-path .text-field"))).write("in.csv");
        await(() -> textsIn(find("#field-eventTime")).contains("ts"));

        shortcut(Z);
        assertThat(pipeline().nodes().get(0).properties().members()).isEqualTo(Map.of("path", "in.csv"));
    }

    @Test
    void nothingIsClaimedOfARunThatDoesNotExist() {
        interact(() -> document.open(Pipeline.EMPTY, null));
        clickOn(find("#diagnosis-tab"));
        await(() -> textsIn(find(".run-pane")).contains("Add a source, and its events appear here."));
        assertThat(textsIn(find(".run-pane")))
                .doesNotContain("No node keeps state.", "This run falls into none of the classic traps.");
        clickOn(find("#results-tab"));
        assertThat(textsIn(find(".run-pane"))).doesNotContain("None in this run.");
    }

    @Test
    void aPipelineWithoutANameGoesByItsFile() {
        interact(() -> document.open(Pipeline.EMPTY, null));
        TextField name = (TextField) find(".page-title");
        assertThat(onUi(name::getPromptText)).isEqualTo("Untitled");
        interact(() -> document.savedAs(folder.resolve("orders.json")));
        assertThat(onUi(name::getPromptText)).isEqualTo("orders.json");
    }

    @Test
    void aSlidersDragIsOneStepAndAnotherKindBringsItsOwnRows() {
        Node slider = find("#field-allowedLateness .slider");
        pull(middle(slider.lookup(".thumb")), within(slider, 0.6, 0.5));
        assertThat(Durations.parse((String) property("per-10s", "allowedLateness")))
                .isGreaterThan(15_000);
        push(DELETE);
        shortcut(Z);
        assertThat(pipeline()).isEqualTo(Graphs.sample());
        assertThat(textsIn(find("#field-allowedLateness"))).contains("3s");

        clickOn(middle(find("#field-window-kind .segmented").lookupAll(".segment").stream()
                .filter(segment -> textsIn(segment).contains("Session"))
                .findFirst()
                .orElseThrow()));
        assertThat(property("per-10s", "window")).isEqualTo(Map.of("kind", "session", "gap", "5s"));
        assertThat(textsIn(find(".inspector"))).contains("Gap").doesNotContain("Size");
    }

    @Test
    void aProblemLeadsToTheCharactersAtFaultWhereCompletionMendsThem() {
        clickOn(middle(find("#field-aggregates .expression")));
        shortcut(A);
        write("MAX(amuont)");
        clickOn(spot(0.5, 0.9));
        shortcut(DIGIT5);
        push(ENTER);
        settle();
        assertThat(textsIn(find("#field-aggregates .at-fault"))).containsExactly("amuont");
        write("am");
        await(() -> lookup(".completions").tryQuery().isPresent());
        push(ENTER);
        assertThat(property("per-10s", "aggregates")).isEqualTo(Map.of("total", "MAX(amount)"));
        push(TAB);
        assertThat(onUi(() -> stage.getScene().getFocusOwner().getAccessibleText()))
                .isEqualTo("Remove");
    }

    @Test
    void typedEventsAreEditedAndPastedAsATable() {
        clickOn(head("clicks")).clickOn(middle(find("#field-rows .button")));
        targetWindow("Events");
        write("dee").push(TAB).write("0.5s").push(ENTER);
        assertThat(((List<?>) property("clicks", "rows")).get(0))
                .isEqualTo(Map.of("user", "dee", "time", "0.5s", "arrival", "2s", "amount", 3L));

        putOnClipboard("user\ttime\tarrival\tamount\neve\t1s\t2s\t4\n");
        shortcut(V);
        assertThat(property("clicks", "rows"))
                .isEqualTo(List.of(Map.of("user", "eve", "time", "1s", "arrival", "2s", "amount", 4L)));
        shortcut(Z);
        Node table = targetWindow().getScene().lookup(".sheet");
        await(() -> textsIn(table).containsAll(List.of("dee", "bob")));
    }

    @Test
    void everyOperatorHasAFormWhoseControlsAreNamedAndShowingItChangesNothing() {
        for (Offer offer : Offer.allIn(Graphs.CATALOGUE)) {
            Pipeline alone = NodeEdits.add(Pipeline.EMPTY, List.of(offer.nodeFor(Pipeline.EMPTY, new Position(0, 0))));
            interact(() -> {
                document.open(alone, null);
                document.selectedNodeProperty().set(offer.preset().name());
                ((Hyperlink) find(".page > .form > .disclosure")).fire();
            });
            settle();
            assertThat(textsIn(find(".inspector")))
                    .containsAll(offer.description().parameters().stream()
                            .filter(parameter ->
                                    parameter.appliesIn(offer.preset().properties()))
                            .filter(parameter -> !(parameter.kind() instanceof ValueKind.Rows))
                            .map(parameter -> parameter.label().text())
                            .toList());
            assertThat(onUi(() -> find(".inspector").lookupAll("*").stream()
                            .filter(Node::isFocusTraversable)
                            .filter(control -> control.queryAccessibleAttribute(AccessibleAttribute.TEXT) == null
                                    || (control instanceof TextInputControl && control.getAccessibleText() == null))
                            .toList()))
                    .as("controls without a name for %s", offer.title())
                    .isEmpty();
            interact(() -> find(".inspector").lookupAll("*").stream()
                    .filter(Node::isFocusTraversable)
                    .forEach(Node::requestFocus));
            assertThat(pipeline()).isEqualTo(alone);
            assertThat(within(find(".page"), 1, 0).getX())
                    .as("the form of %s fits", offer.title())
                    .isLessThanOrEqualTo(within(find(".inspector"), 1, 0).getX());
        }
    }

    @Test
    void outputFilesAreWrittenOnlyOnRequestAndNeverOverOthersUnasked() throws IOException {
        questions.file = folder.resolve("job.json");
        shortcut(S);
        clickOn(head("too-late")).push(ENTER).write("late.csv");
        settle();
        Path output = folder.resolve("late.csv");
        assertThat(output).doesNotExist();
        shortcut(R);
        await(() -> textsIn(find(".notice")).contains("Wrote 1 row to " + output));
        assertThat(Files.readAllLines(output))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("bob,")
                .endsWith(",9");
        shortcut(R);
        assertThat(questions.heard).singleElement().asString().contains("late.csv");

        shortcut(Q);
        assertThat(questions.heard).last().isEqualTo("save job.json");
        assertThat(stage.isShowing()).isTrue();
        assertThat(stage.getTitle()).isEqualTo("job.json (edited) – Tideline");
    }

    @Test
    void theDarkThemeIsRememberedAndPresentingEnlargesTheType() {
        Label caption = (Label) find("#field-window-size .caption");
        double normal = caption.getFont().getSize();
        shortcut(SHIFT, D);
        shortcut(SHIFT, P);
        assertThat(caption.getFont().getSize()).isGreaterThan(normal * 1.25);
        assertThat(((Color) caption.getTextFill()).getBrightness()).isGreaterThan(0.7);
        assertThat(folder.resolve("settings/workbench.properties")).content().contains("dark=true");
    }

    @Test
    void itemsOfAListHaveFormsOfTheirOwnAndCanBeReordered() {
        clickOn(head("by-user")).write("pattern").push(ENTER);
        List<?> steps = (List<?>) property("pattern", "steps");
        press("Move up", 1);
        assertThat(property("pattern", "steps")).isEqualTo(List.of(steps.get(1), steps.get(0)));
        interact(() -> ((TextField) find("#field-steps .item .text-field")).clear());
        settle();
        assertThat(textsIn(find(".inspector")))
                .filteredOn(text -> text.contains("This is needed"))
                .hasSize(1);
        press("Remove", 0);
        assertThat(property("pattern", "steps")).isEqualTo(List.of(steps.get(0)));
        assertThat(textsIn(find(".inspector"))).noneMatch(text -> text.contains("This is needed"));
    }

    private void press(String name, int index) {
        settle();
        interact(() -> lookup("#field-steps .tool")
                .match(button -> name.equals(button.getAccessibleText()))
                .nth(index)
                .queryButton()
                .fire());
        settle();
    }

    @Test
    void aLongFieldNameDoesNotWidenTheForm() {
        interact(() -> document.edit(pipeline -> pipeline.withNode(
                "per-10s", node -> node.withProperty("aggregates", Map.of("long".repeat(40), "COUNT(*)")))));
        double edge = within(find(".inspector"), 1, 0).getX();
        assertThat(textsIn(find(".schema"))).contains("long".repeat(40));
        assertThat(within(find("#field-window-size"), 1, 0).getX()).isLessThan(edge);
    }
}
