package org.tideline.ui;

import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.SHIFT;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SmallScreenTest extends InTheWindow {
    @BeforeEach
    void takeALaptopsSize() {
        interact(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(1366);
            stage.setHeight(744);
        });
        await(() -> stage.getScene().getWidth() == 1366 && stage.getScene().getHeight() == 744);
    }

    @Test
    void thePaletteShowsAWholePipelinesOperatorsWithoutScrolling() {
        Node lastSink = find("#common-file-sink");
        assertThat(lastSink.getParent().getChildrenUnmodifiable()).hasSize(8);
        assertThat(within(lastSink, 0, 1).getY())
                .isLessThan(within(find(".palette"), 0, 1).getY());
        clickOn(head("by-user")).clickOn(middle(find("#common-session")));
        assertThat(wires()).contains("by-user>session");
    }

    @Test
    void presentingKeepsTheBackendSwitchTheStateChartAndTheTimelinesName() {
        shortcut(SHIFT, P);
        settle();
        assertThat(textsIn(find(".top-bar"))).contains("RocksDB");
        assertThat(find("#state").getLayoutBounds().getHeight()).isGreaterThan(145);
        Label title = (Label) find(".timeline-pane .heading");
        assertThat(title.getWidth()).isGreaterThanOrEqualTo(onUi(() -> title.prefWidth(-1)));
    }
}
