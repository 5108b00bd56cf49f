package org.tideline.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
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
import org.tideline.ui.document.Document;
import org.tideline.ui.files.Questions;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;

/** The start of the Export menu: pictures, the animation and the web page. */
public record PictureExports(Playback playback, Questions questions, ExportWork work, ObservableValue<Boolean> dark) {
    private static final Texts TEXTS = Texts.of(PictureExports.class);
    private static final List<Format> PICTURES = List.of(Format.PNG, Format.SVG);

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

    private Command command(String key, Predicate<Recording> offered, Runnable action) {
        ObservableValue<Boolean> possible = playback.frameProperty()
                .map(Frame::recording)
                .map(offered::test)
                .orElse(false);
        return Command.of(TEXTS.text(key), "", action)
                .when(work.idle().flatMap(idle -> possible.map(can -> can && idle)));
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
        work.write(progress -> {
            List<Message> notes = export.write(destination, progress, progress::isCancelled);
            return Stream.concat(
                            Stream.of(TEXTS.message("wrote", destination.file().toString())), notes.stream())
                    .map(Message::text)
                    .collect(Collectors.joining("\n"));
        });
    }

    private Catalogue catalogue() {
        return playback.document().simulator().catalogue();
    }
}
