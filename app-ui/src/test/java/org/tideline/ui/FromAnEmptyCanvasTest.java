package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tideline.ui.playback.StatePane;

class FromAnEmptyCanvasTest extends InTheWindow {
    @Test
    void aPipelineIsDraggedTogetherAndPlayed() {
        shortcut(KeyCode.N);
        place("inline-source", 0.12, 0.3);
        place("key-by", 0.36, 0.3);
        place("tumbling", 0.6, 0.3);
        place("screen", 0.87, 0.15);
        place("screen", 0.87, 0.65);
        pull(socket("inline-source", "main"), socket("key-by", "input"));
        pull(socket("key-by", "main"), socket("tumbling", "input"));
        pull(socket("tumbling", "main"), socket("screen", "input"));
        pull(socket("tumbling", "to-late"), socket("screen-2", "input"));
        assertThat(textsIn(card("key-by"))).anyMatch(text -> text.startsWith("Key: This is needed"));

        clickOn(head("key-by")).clickOn(middle(find("#field-key .arrow-button")));
        clickOn(lookup(".combo-box-popup .list-cell").lookup("user").<Node>query());
        clickOn(head("tumbling"));
        await(() -> textsIn(card("tumbling")).contains("0 in · 0 out"));
        clickOn(middle(find(".transport .speed"))).push(KeyCode.UP).push(KeyCode.ENTER);
        clickOn(middle(find(".transport-button.play")));
        await(() -> textsIn(card("tumbling")).contains("10 in · 5 out"));

        assertThat(rowsOf("#results-table"))
                .containsExactly(
                        "13.5 s|ann|[0 s, 10 s)|2|on time",
                        "13.5 s|bob|[0 s, 10 s)|3|on time",
                        "23.5 s|ann|[10 s, 20 s)|2|on time",
                        "23.5 s|bob|[10 s, 20 s)|1|on time",
                        "23.5 s|bob|[20 s, 30 s)|1|on time");
        clickOn("Late 1");
        assertThat(rowsOf("#late-table")).singleElement().asString().contains("15 s", "ann", "8 s");
        assertThat(textsIn(card("screen-2"))).containsSequence("Rows", "1");

        StatePane state = (StatePane) find("#state");
        await(() -> state.curves().stream().allMatch(curve -> curve.at(5) > 0));
        assertThat(onUi(state::curves)).hasSize(2);
        clickOn("Entries");
        assertThat(onUi(() -> IntStream.rangeClosed(0, 9)
                        .mapToObj(state.curves().get(0)::at)
                        .toList()))
                .as("windows that are kept after each event")
                .containsExactly(0L, 1L, 2L, 2L, 2L, 3L, 3L, 2L, 2L, 2L);
    }

    private void place(String preset, double across, double down) {
        pull(offer(preset), spot(across, down));
    }

    private List<String> rowsOf(String table) {
        settle();
        return onUi(() -> find(table).lookupAll(".table-row-cell").stream()
                .map(row -> (TableRow<?>) row)
                .filter(row -> !row.isEmpty() && row.isVisible())
                .sorted(Comparator.comparingInt(TableRow::getIndex))
                .map(row -> String.join("|", textsIn(row)))
                .toList());
    }
}
