package org.tideline.ui;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.service.query.NodeQuery;
import org.testfx.service.query.PointQuery;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX looks for nodes and measures them on the test's thread, while the UI thread changes them, and before the next
 * frame has laid them out. This robot does both on the UI thread, after a layout.
 */
public abstract class PatientRobot extends FxRobot {
    private static final int PATIENCE_SECONDS = 60;

    @Override
    public NodeQuery lookup(String query) {
        return laidOut(() -> super.lookup(query));
    }

    @Override
    public PointQuery point(Node node) {
        return point(laidOut(() -> super.point(node).query())).onNode(node);
    }

    public <T> T onUi(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Waits for what follows an edit on other threads. */
    public void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> laidOut(condition));
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "The window shows "
                            + onUi(() -> textsIn(targetWindow().getScene().getRoot())),
                    e);
        }
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** The texts that can be seen, in order. */
    public List<String> textsIn(Node node) {
        return laidOut(() -> texts(node).filter(text -> !text.isBlank()).toList());
    }

    <T> T laidOut(Callable<T> question) {
        return onUi(() -> {
            for (Window window : List.copyOf(Window.getWindows())) {
                window.getScene().getRoot().applyCss();
                window.getScene().getRoot().layout();
            }
            return question.call();
        });
    }

    private static Stream<String> texts(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof Labeled labeled
                && labeled.getText() != null
                && !labeled.getText().isEmpty()) {
            return Stream.of(labeled.getText());
        }
        if (node instanceof Text text) {
            return Stream.of(text.getText());
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(PatientRobot::texts)
                : Stream.empty();
    }
}
