package org.tideline.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.icons.Icons;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.canvas.GraphCanvas;
import org.tideline.ui.code.CodeCover;
import org.tideline.ui.code.CodeExports;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.controls.Menus;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.controls.OpeningSize;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.HistoryCommands;
import org.tideline.ui.document.Selection;
import org.tideline.ui.export.ExportWork;
import org.tideline.ui.export.PictureExports;
import org.tideline.ui.export.TableExports;
import org.tideline.ui.files.DocumentFiles;
import org.tideline.ui.files.Questions;
import org.tideline.ui.files.Recovery;
import org.tideline.ui.files.UserSettings;
import org.tideline.ui.flink.FlinkTab;
import org.tideline.ui.importing.FileDrops;
import org.tideline.ui.importing.ImportWindow;
import org.tideline.ui.inspector.Inspector;
import org.tideline.ui.inspector.InspectorFold;
import org.tideline.ui.lesson.LessonColumn;
import org.tideline.ui.lesson.Scenery;
import org.tideline.ui.live.LiveBar;
import org.tideline.ui.live.LiveCommands;
import org.tideline.ui.live.LiveControl;
import org.tideline.ui.output.OutputRun;
import org.tideline.ui.palette.Palette;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;
import org.tideline.ui.playback.TransportBar;
import org.tideline.ui.problems.ProblemsTab;
import org.tideline.ui.theme.Appearance;
import org.tideline.ui.tuning.TuningView;

/** Puts the window together: the top bar, then palette, canvas and inspector side by side, and the run below them. */
final class WorkbenchWindow {
    private static final Texts TEXTS = Texts.of(WorkbenchWindow.class);
    private static final double PRESENTING_ZOOM = 1.5;
    private static final double WIDTH_FOR_BOTH_COLUMNS = 1600;

    private final Stage stage;
    private final Pipeline firstSample = FirstSample.pipeline();
    private final Document document = new Document(new Simulator());
    private final Playback playback = new Playback(document);
    private final Selection selection = new Selection(document);
    private final Appearance appearance = new Appearance();
    private final Notices notices = new Notices();
    private final Inspector inspector = new Inspector(playback, selection);
    private final GraphCanvas canvas = new GraphCanvas(document, selection, notices, inspector::enter);
    private final Palette palette = new Palette(document.simulator().catalogue(), canvas);
    private final RunPane runPane = new RunPane(playback);
    private final TuningView tuning = new TuningView(playback, runPane, notices);
    private final ProblemsTab problems = new ProblemsTab(document, playback.failureProperty(), this::lead);
    private final FlinkTab flink = new FlinkTab(document, runPane.tabs());
    private final InspectorFold fold;
    private final DocumentFiles files;
    private final Path settingsFolder;
    private final Scenery scenery = new Scenery(playback, runPane, inspector);
    private final LessonColumn lessons;
    private final Recovery recovery;
    private final OutputRun output;
    private final LiveControl live = new LiveControl(playback);
    private final LiveCommands liveCommands;
    private final ExportWork exporting;
    private final CodeCover code = new CodeCover(runPane, document, notices);

    WorkbenchWindow(Stage stage, Path settingsFolder, Questions questions) {
        this.stage = stage;
        this.settingsFolder = settingsFolder;
        UserSettings settings = new UserSettings(settingsFolder);
        liveCommands = new LiveCommands(live, document, questions, notices);
        files = new DocumentFiles(document, questions, settings, this::preview, notices::show, liveCommands::mayDrop);
        lessons = new LessonColumn(scenery, files);
        output = new OutputRun(document, questions, notices);
        runPane.setTop(new LiveBar(live, liveCommands, playback));
        exporting = new ExportWork(questions, notices);
        recovery = new Recovery(settingsFolder, warning -> Platform.runLater(() -> notices.show(warning.text())));
        recovery.watch(document);
        settings.remember("dark", appearance.darkProperty());
        settings.remember("grid", canvas.gridProperty());
        settings.remember("minimap", canvas.minimapProperty());
        canvas.follow(playback);
        // A lesson or another pipeline starts at its timeline.
        document.openedProperty().subscribe(() -> code.shownProperty().set(false));
        runPane.addTab(problems);
        appearance.presentingProperty().subscribe(on -> canvas.setNaturalZoom(on ? PRESENTING_ZOOM : 1));
        BooleanBinding lessonFillsIt =
                lessons.visibleProperty().and(stage.widthProperty().lessThan(WIDTH_FOR_BOTH_COLUMNS));
        palette.managedProperty().bind(palette.visibleProperty());
        palette.visibleProperty()
                .bind(appearance.presentingProperty().or(lessonFillsIt).not());
        fold = new InspectorFold(inspector, appearance.presentingProperty().and(lessonFillsIt));
        setUpStage(scene());
    }

    Document document() {
        return document;
    }

    /** Shows this pipeline file, or else the first sample. */
    void show(@Nullable Path file) {
        if (file == null) {
            FirstSample.open(files);
        }
        lessons.start(file == null);
        stage.show();
        canvas.requestFocus();
        if (file != null) {
            files.open(file);
        }
        Platform.runLater(() -> files.offerDrafts(recovery));
    }

    private void preview(Path events) {
        new ImportWindow(events, document.simulator(), pipeline -> {
                    boolean begun = files.begin(pipeline);
                    if (begun) {
                        tuning.welcome();
                    }
                    return begun;
                })
                .show(stage);
    }

    /** Words are put into controls as those are made, so another language takes another window in the same frame. */
    private void reword() {
        WorkbenchWindow next = new WorkbenchWindow(stage, settingsFolder, files.questions());
        next.appearance.presentingProperty().set(appearance.presentingProperty().get());
        next.code.shownProperty().set(code.shownProperty().get());
        next.document.continueFrom(document);
        if (document.fileProperty().get() == null && document.pipeline().equals(firstSample)) {
            FirstSample.open(next.files);
        }
        next.scenery.seek(playback.playhead().moment());
        next.lessons.continueFrom(lessons);
        next.canvas.requestFocus();
        close();
    }

    private Scene scene() {
        BorderPane editor = new BorderPane(canvas, null, fold, null, palette);
        editor.setMinHeight(140);
        SplitPane halves = Parts.styled(new SplitPane(editor, code), "halves");
        halves.setOrientation(Orientation.VERTICAL);
        appearance.presentingProperty().subscribe(on -> halves.setDividerPositions(on ? 0.36 : 0.45));
        Command verify = code.uncovering(List.of(flink.command())).get(0);
        List<MenuItem> run = new ArrayList<>(playback.menuItems());
        run.add(new SeparatorMenuItem());
        run.addAll(Menus.items(List.of(
                code.uncovering(tuning.commands()),
                code.uncovering(liveCommands.all()),
                List.of(output.command()),
                List.of(verify))));
        Menu language = Language.menu(files.settings(), this::reword);
        language.disableProperty()
                .bind(output.command().enabled().flatMap(idle -> live.inUse().map(used -> used || !idle)));

        MenuBar menus = new MainMenus(stage, files, canvas, appearance, code.shownProperty())
                .bar(exportMenu(), run, paneCommands(), language, lessons.menu());
        BorderPane root = new BorderPane(halves);
        root.setLeft(lessons);
        root.setTop(new TopBar(menus, new TransportBar(playback), document, verify));
        Scene scene = new Scene(root);
        appearance.dress(scene);
        routeKeys(scene);
        FileDrops.accept(scene, files::open);
        return scene;
    }

    private Menu exportMenu() {
        Menu menu = new PictureExports(playback, files.questions(), exporting, appearance.darkProperty()).menu(runPane);
        new TableExports(playback, files.questions(), exporting).addTo(menu, runPane);
        new CodeExports(document, files.questions(), notices, exporting).addTo(menu);
        return menu;
    }

    private void routeKeys(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, HistoryCommands.keys(document));
        inspector.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                canvas.requestFocus();
            }
        });
        // Delete in a table or on a slider must not reach the menu, which would delete the selected node.
        for (Region pane : List.of(inspector, code, lessons)) {
            pane.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.DELETE) {
                    event.consume();
                }
            });
        }
        canvas.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && canvas.equals(event.getTarget())) {
                playback.playhead().toggle();
            } else if (event.getCode() == KeyCode.TAB && canvas.equals(event.getTarget())) {
                // Only controls pass the focus on by themselves.
                Focus.enter(event.isShiftDown() ? palette : fold);
            }
        });
    }

    private List<Command> paneCommands() {
        return List.of(
                Command.of(TEXTS.text("pane.palette"), "Shortcut+1", () -> Focus.enter(palette))
                        .when(palette.visibleProperty()),
                Command.of(TEXTS.text("pane.canvas"), "Shortcut+2", canvas::requestFocus),
                Command.of(TEXTS.text("pane.inspector"), "Shortcut+3", inspector::enter),
                Command.of(TEXTS.text("pane.run"), "Shortcut+4", () -> Focus.enter(code)),
                Command.of(TEXTS.text("pane.problems"), "Shortcut+5", () -> {
                    code.shownProperty().set(false);
                    problems.enter();
                }));
    }

    private void setUpStage(Scene scene) {
        stage.setScene(scene);
        if (!stage.isShowing()) {
            OpeningSize.apply(stage, new Dimension2D(1680, 1000), new Dimension2D(1000, 620));
        }
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.getIcons().setAll(new Image(Icons.application().toExternalForm()));
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> TEXTS.text(
                                document.modifiedProperty().get() ? "title.modified" : "title.saved", files.name()),
                        document.modifiedProperty(),
                        document.fileProperty(),
                        document.pipelineProperty()));
        stage.setOnCloseRequest(event -> {
            if (!files.mayLeave()) {
                event.consume();
            }
        });
        stage.setOnHidden(event -> close());
    }

    private void close() {
        lessons.close();
        output.close();
        live.close();
        exporting.close();
        code.close();
        tuning.close();
        flink.close();
        playback.close();
        recovery.close();
    }

    private void lead(Problem problem) {
        if (problem.node() == null) {
            selection.clear();
        } else {
            canvas.goTo(problem.node());
        }
        inspector.lead(problem);
    }
}
