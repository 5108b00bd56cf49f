package org.tideline.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.ProgressIndicator;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.chart.StateChart;
import org.tideline.drawing.export.Destination;
import org.tideline.drawing.export.Export;
import org.tideline.drawing.export.Format;
import org.tideline.drawing.export.Options;
import org.tideline.drawing.export.Subject;
import org.tideline.drawing.export.View;
import org.tideline.drawing.rows.RowChart;
import org.tideline.drawing.timeline.Sight;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Menus;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.Questions;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Latest;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;

/** The Export menu. One file is written at a time, in the background. */
public final class Exports implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(Exports.class);
    private static final List<Format> PICTURES = List.of(Format.PNG, Format.SVG);

    private final Playback playback;
    private final Questions questions;
    private final Notices notices;
    private final ObservableValue<Boolean> dark;
    private final Latest writing = new Latest("export");
    /** While an export is under way, the flag that cancels it. */
    private final ObjectProperty<@Nullable AtomicBoolean> current = new SimpleObjectProperty<>();

    public Exports(Playback playback, Questions questions, Notices notices, ObservableValue<Boolean> dark) {
        this.playback = playback;
        this.questions = questions;
        this.notices = notices;
        this.dark = dark;
    }

    public Menu menu(RunPane pane) {
        Supplier<View> timeline = () -> View.valueOf(pane.timeline().kind().name());
        Supplier<View> state = () -> pane.stateChart().isInBytes() ? View.STATE : View.ENTRIES;
        Supplier<Subject> onScreen = () -> new Subject(pane.timeline().sight().orElseThrow(), catalogue());
        Supplier<Subject> wholeRun = () -> {
            Sight sight = pane.timeline().sight().orElseThrow();
            return Subject.whole(
                    sight.moment().recording().end(), sight.survey().focus(), sight.key(), catalogue());
        };
        Supplier<Subject> charted = () -> {
            NodeLog sink = pane.chart().sink().orElseThrow();
            return Subject.whole(playback.playhead().moment(), new Focus(sink, sink), null, catalogue());
        };
        Menu menu = new Menu(TEXTS.text("menu"));
        menu.setId("export");
        menu.getItems()
                .setAll(Menus.items(List.of(
                        List.of(
                                command("canvas", run -> true, () -> start(onScreen.get(), View.CANVAS, PICTURES)),
                                command("timeline", run -> true, () -> start(onScreen.get(), timeline.get(), PICTURES)),
                                command(
                                        "state",
                                        StateChart::hasState,
                                        () -> start(onScreen.get(), state.get(), PICTURES)),
                                command(
                                        "chart",
                                        run -> !RowChart.sinksIn(run).isEmpty(),
                                        () -> start(charted.get(), View.CHART, PICTURES))),
                        List.of(
                                command(
                                        "animation",
                                        run -> true,
                                        () -> start(wholeRun.get(), timeline.get(), List.of(Format.GIF))),
                                command(
                                        "page",
                                        run -> true,
                                        () -> start(wholeRun.get(), timeline.get(), List.of(Format.HTML)))))));
        return menu;
    }

    @Override
    public void close() {
        Optional.ofNullable(current.get()).ifPresent(cancelled -> cancelled.set(true));
        writing.close();
    }

    private Command command(String key, Predicate<Recording> offered, Runnable action) {
        ObservableValue<Boolean> possible = playback.frameProperty()
                .map(Frame::recording)
                .map(offered::test)
                .orElse(false);
        return Command.of(TEXTS.text(key), "", action)
                .when(current.map(busy -> false).orElse(true).flatMap(idle -> possible.map(can -> can && idle)));
    }

    private void start(Subject subject, View view, List<Format> formats) {
        Document document = playback.document();
        Path saved = document.fileProperty().get();
        String stem =
                saved == null ? "tideline" : String.valueOf(saved.getFileName()).replaceFirst("\\.json$", "");
        String name = stem
                + (formats.contains(Format.HTML) ? "" : "-" + view.word())
                + formats.get(0).extension();
        Path file = questions
                .fileToExport(
                        document.folder().resolve(name),
                        formats.stream().map(Format::extension).toList())
                .orElse(null);
        if (file != null) {
            try {
                Destination destination = Destination.of(file, document.pipeline(), saved, document.folder());
                write(new Export(subject, view, Options.usual(destination.format(), dark.getValue())), destination);
            } catch (TidelineException e) {
                questions.tell(e.message());
            }
        }
    }

    private void write(Export export, Destination destination) {
        AtomicBoolean cancelled = new AtomicBoolean();
        current.set(cancelled);
        report(cancelled, ProgressIndicator.INDETERMINATE_PROGRESS);
        writing.run(
                0,
                () -> export.write(
                        destination, share -> Platform.runLater(() -> report(cancelled, share)), cancelled::get),
                notes -> end(Stream.concat(
                                Stream.of(TEXTS.message(
                                        "wrote", destination.file().toString())),
                                notes.stream())
                        .map(Message::text)
                        .collect(Collectors.joining("\n"))),
                fault -> {
                    end(TEXTS.text("failed"));
                    questions.tell(fault.message());
                });
    }

    private void report(AtomicBoolean cancelled, double share) {
        if (cancelled.equals(current.get())) {
            notices.showProgress(TEXTS.text("writing"), share, () -> {
                cancelled.set(true);
                writing.cancel();
                end(TEXTS.text("cancelled"));
            });
        }
    }

    private void end(String news) {
        current.set(null);
        notices.show(news);
    }

    private Catalogue catalogue() {
        return playback.document().simulator().catalogue();
    }
}
