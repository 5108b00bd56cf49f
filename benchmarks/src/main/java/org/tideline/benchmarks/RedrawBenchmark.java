package org.tideline.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.canvas.GraphCanvas;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.Selection;
import org.tideline.ui.inspector.Inspector;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;
import org.tideline.ui.playback.TransportBar;
import org.tideline.ui.theme.Appearance;

/**
 * Times the canvas, the inspector and the run pane on a real stage: from an edit to its picture, and for a large file its opening,
 * seeks and play. Arguments: the number of events in the file (1,000,000) and of its keys (1,000).
 */
public final class RedrawBenchmark {
    private static final int WARM_UP = 30;
    private static final int ROUNDS = 60;
    private static final int TYPED_EVENTS = 1000;

    /** Held, since a logger that nobody holds forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private final Document document = new Document(new Simulator());
    private final Playback playback = new Playback(document);
    private final Scene scene = new Scene(panes(), 1366, 768);
    private final AtomicInteger pulses = new AtomicInteger();

    private RedrawBenchmark() {
        new Appearance().dress(scene);
        scene.addPostLayoutPulseListener(pulses::incrementAndGet);
        Stage stage = new Stage();
        stage.setScene(scene);
        stage.show();
    }

    private BorderPane panes() {
        Selection selection = new Selection(document);
        Inspector inspector = new Inspector(playback, selection);
        GraphCanvas canvas = new GraphCanvas(document, selection, new Notices(), inspector::enter);
        canvas.follow(playback);
        SplitPane halves = new SplitPane(new BorderPane(canvas, null, inspector, null, null), new RunPane(playback));
        halves.setOrientation(Orientation.VERTICAL);
        return new BorderPane(halves, new TransportBar(playback), null, null, null);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int events = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000_000;
        int keys = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1000;
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Path file = Files.createTempFile("tideline-redraw", ".csv");
        try {
            write(file, events, keys);
            CompletableFuture<RedrawBenchmark> made = new CompletableFuture<>();
            Platform.startup(() -> made.complete(new RedrawBenchmark()));
            made.join().edits();
            made.join().largeFile(file);
        } finally {
            Files.delete(file);
            Platform.exit();
        }
    }

    private void edits() {
        List<Object> rows = new ArrayList<>();
        Random random = new Random(1);
        for (int index = 0; index < TYPED_EVENTS; index++) {
            long arrival = 10_000 + index * 200L;
            rows.add(Map.of(
                    "user",
                    "u" + random.nextInt(8),
                    "time",
                    arrival - lag(random) + "ms",
                    "arrival",
                    arrival + "ms",
                    "amount",
                    1L));
        }
        open(new Node("in", "inline-source", PropertyTree.EMPTY.with("rows", rows)), "10s");
        untilDrawn(() -> playback.playhead().seek(recording().after(TYPED_EVENTS / 2)), () -> true);
        slide("in", "watermark.delay");
        slide("window", "allowedLateness");
    }

    /** The node is selected, as it is while its slider moves. */
    private void slide(String id, String property) {
        untilDrawn(() -> document.selectedNodeProperty().set(id), () -> true);
        report(
                "edit to redraw, 1,000 events, " + property,
                round -> untilDrawn(
                        () -> document.edit(pipeline ->
                                pipeline.withNode(id, node -> node.withProperty(property, (round + 1) * 20 + "ms"))),
                        this::isCurrent));
    }

    private void largeFile(Path file) throws InterruptedException {
        double opening = open(new Node("in", "file-source", PropertyTree.EMPTY.with("path", file.toString())), "1min");
        System.out.printf(
                "%,d steps on screen: %.0f ms (%s)%n",
                recording().steps().last(),
                opening,
                recording().cutShort().map(Message::text).orElse("whole"));
        Random random = new Random(2);
        report(
                "seek",
                round -> untilDrawn(
                        () -> playback.playhead()
                                .seek(recording()
                                        .after(random.nextInt(
                                                recording().steps().count()))),
                        () -> true));
        untilDrawn(
                () -> {
                    playback.playhead().restart();
                    playback.playhead().toggle();
                },
                () -> true);
        int before = pulses.get();
        Thread.sleep(5000);
        System.out.printf("play: %.0f frames a second%n", (pulses.get() - before) / 5.0);
    }

    private double open(Node source, String windowSize) {
        Pipeline pipeline = Pipeline.EMPTY.withNodes(List.of(
                source.withProperty("eventTime", "time")
                        .withProperty("arrivalTime", "arrival")
                        .withProperty("watermark.strategy", "bounded")
                        .withProperty("watermark.delay", "3s"),
                after("in", "keyed", "key-by").withProperty("key", "user"),
                after("keyed", "window", "window")
                        .withProperty("window.kind", "tumbling")
                        .withProperty("window.size", windowSize)
                        .withProperty("aggregates.total", "SUM(amount)"),
                after("window", "out", "sink")));
        return untilDrawn(() -> document.open(pipeline, null), this::isCurrent);
    }

    /** Milliseconds from the action until a pulse has laid out and painted what it was waited for. */
    private double untilDrawn(Runnable action, BooleanSupplier ready) {
        CompletableFuture<Double> millis = new CompletableFuture<>();
        Platform.runLater(() -> {
            long start = System.nanoTime();
            scene.addPostLayoutPulseListener(new Runnable() {
                @Override
                public void run() {
                    if (ready.getAsBoolean() && millis.complete((System.nanoTime() - start) / 1e6)) {
                        Platform.runLater(() -> scene.removePostLayoutPulseListener(this));
                    }
                }
            });
            action.run();
            Platform.requestNextPulse();
        });
        return millis.join();
    }

    private boolean isCurrent() {
        return recording().plan().pipeline().equals(document.pipeline());
    }

    private Recording recording() {
        return playback.playhead().moment().recording();
    }

    private static void report(String name, IntToDoubleFunction round) {
        double[] all = IntStream.range(0, WARM_UP + ROUNDS).mapToDouble(round).toArray();
        double[] warm = Arrays.stream(all).skip(WARM_UP).sorted().toArray();
        System.out.printf(
                "%s: first %.0f ms, then median %.0f ms, 95th percentile %.0f ms%n",
                name, all[0], warm[ROUNDS / 2], warm[ROUNDS * 95 / 100]);
    }

    private static Node after(String input, String id, String type) {
        return new Node(id, type, PropertyTree.EMPTY).withInputs(List.of(Port.parse(input)));
    }

    static void write(Path file, int events, int keys) throws IOException {
        Random random = new Random(3);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("user,time,arrival,amount\n");
            for (long arrival = 1_700_000_000_000L, left = events; left > 0; left--, arrival += random.nextInt(7)) {
                out.write("u" + random.nextInt(keys) + "," + (arrival - lag(random)) + "," + arrival + ","
                        + random.nextInt(100) + "\n");
            }
        }
    }

    private static long lag(Random random) {
        return (long) (random.nextExponential() * 900);
    }
}
