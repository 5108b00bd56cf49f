package org.tideline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import org.tideline.ui.Workbench;
import org.tideline.ui.document.Background;

/**
 * Times the whole workbench from outside, as a user works it: an event file is opened, made into a pipeline, and then
 * sought, played, zoomed and panned. Arguments: the number of events (1,000,000) and of keys (1,000).
 */
public final class WorkbenchBenchmark {
    private static final int SEEKS = 40;
    private static final long MOVING_MILLIS = 4000;

    private final Scene scene = windowWith("#timeline");
    private final AtomicInteger frames = new AtomicInteger();

    private WorkbenchBenchmark() {
        onUi(() -> scene.addPostLayoutPulseListener(frames::incrementAndGet));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int events = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000_000;
        int keys = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1000;
        Path file = Files.createTempFile("tideline-workbench", ".csv");
        try {
            RedrawBenchmark.write(file, events, keys);
            CompletableFuture<Long> shown = new CompletableFuture<>();
            Window.getWindows().addListener((InvalidationListener) windows -> shown.complete(System.nanoTime()));
            Background.start("workbench", () -> Workbench.launch(file));
            long start = shown.join();
            new WorkbenchBenchmark().measure(start);
        } finally {
            Files.delete(file);
            Platform.exit();
        }
    }

    /** From the moment when the empty window shows and is given the file. */
    private void measure(long start) throws InterruptedException {
        Scene preview = windowWith("#import-create");
        onUi(() -> ((ButtonBase) preview.lookup("#import-create")).fire());
        await(() -> !preview.getWindow().isShowing());
        System.out.printf("previewed and read: %.0f ms%n", since(start));
        onUi(() -> ((ButtonBase) scene.lookup(".timeline-pane .segment")).fire());
        await(() -> !scene.lookup("#pin").isDisabled());
        nextFrame();
        System.out.printf("on screen: %.0f ms%n", since(start));
        for (Node strip : scene.getRoot().lookupAll(".strip .label")) {
            if (strip.getParent().isVisible()) {
                System.out.println(((Labeled) strip).getText());
            }
        }
        for (int kind = 0; kind < 2; kind++) {
            ButtonBase choice = (ButtonBase) scene.lookup(".timeline-pane .segmented").lookupAll(".segment").stream()
                    .sorted(Comparator.comparingDouble(Node::getLayoutX))
                    .toList()
                    .get(kind);
            onUi(choice::fire);
            System.out.println(choice.getText());
            measureTimeline();
        }
    }

    private void measureTimeline() throws InterruptedException {
        Random random = new Random(2);
        double[] seeks = random.doubles(SEEKS).map(this::seek).sorted().toArray();
        System.out.printf("  seek: median %.0f ms, worst %.0f ms%n", seeks[SEEKS / 2], seeks[SEEKS - 1]);
        seek(0.6);
        Runnable play = () -> ((ButtonBase) scene.lookup(".transport-button.play")).fire();
        onUi(play);
        rate("play", millis -> {});
        onUi(play);
        onUi(() -> ((ButtonBase) scene.lookup("#whole-run")).fire());
        onUi(() -> wheel(0, 200));
        rate("pan", millis -> wheel(millis / 500 % 2 == 0 ? 8 : -8, 0));
        rate("zoom", millis -> wheel(0, millis / 1000 % 2 == 0 ? 40 : -40));
    }

    private double seek(double share) {
        long start = System.nanoTime();
        onUi(() -> {
            Node track = scene.lookup("#scrubber");
            Point2D at = track.localToScene(track.getLayoutBounds().getWidth() * share, 10);
            track.fireEvent(new MouseEvent(
                    MouseEvent.MOUSE_PRESSED,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null));
        });
        nextFrame();
        return since(start);
    }

    private void wheel(double across, double down) {
        Node timeline = scene.lookup("#timeline");
        Bounds box = timeline.localToScene(timeline.getLayoutBounds());
        timeline.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                box.getCenterX(),
                box.getCenterY(),
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                across,
                down,
                across,
                down,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
    }

    /** A pulse waits for the painting of the one before, so pulses are frames. */
    private void rate(String name, LongConsumer eachFrame) throws InterruptedException {
        long start = System.nanoTime();
        AnimationTimer mover = new AnimationTimer() {
            @Override
            public void handle(long now) {
                eachFrame.accept((long) since(start));
            }
        };
        onUi(mover::start);
        int before = frames.get();
        Thread.sleep(MOVING_MILLIS);
        System.out.printf("  %s: %.0f frames a second%n", name, (frames.get() - before) * 1000.0 / MOVING_MILLIS);
        onUi(mover::stop);
    }

    /** The second pulse from now begins only when the first has been painted. */
    private void nextFrame() {
        AtomicInteger before = new AtomicInteger();
        onUi(() -> before.set(frames.get()));
        await(() -> {
            Platform.requestNextPulse();
            return frames.get() >= before.get() + 2;
        });
    }

    private static Scene windowWith(String selector) {
        Supplier<Optional<Scene>> search = () -> Window.getWindows().stream()
                .map(Window::getScene)
                .filter(each -> each.lookup(selector) != null)
                .findFirst();
        await(() -> search.get().isPresent());
        return CompletableFuture.supplyAsync(search, Platform::runLater).join().orElseThrow();
    }

    private static void await(Supplier<Boolean> condition) {
        while (!CompletableFuture.supplyAsync(condition, Platform::runLater).join()) {
            LockSupport.parkNanos(4_000_000);
        }
    }

    private static void onUi(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static double since(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }
}
