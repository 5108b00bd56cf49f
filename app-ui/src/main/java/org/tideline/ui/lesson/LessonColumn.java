package org.tideline.ui.lesson;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.tideline.simulator.lesson.Lesson;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.DocumentFiles;
import org.tideline.ui.lesson.writing.LessonEditor;
import org.tideline.ui.work.Latest;

/** The column at the window's left edge: the gallery, the open lesson or its editor. It takes no room while closed. */
public final class LessonColumn extends StackPane implements AutoCloseable {
    private static final String GALLERY_AT_START = "galleryAtStart";

    private enum Page {
        NONE,
        GALLERY,
        TAKING,
        WRITING
    }

    private final Scenery scenery;
    private final DocumentFiles files;
    private final Document document;
    private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.NONE);
    private final ObjectProperty<Course> course = new SimpleObjectProperty<>(new Course(List.of(), List.of()));
    private final Latest reading = new Latest("course");
    private final Latest running = new Latest("lesson");
    private final Bookmark bookmark = new Bookmark();
    private Subscription pageEnd = Subscription.EMPTY;

    public LessonColumn(Scenery scenery, DocumentFiles files) {
        this.scenery = scenery;
        this.files = files;
        document = files.document();
        getStyleClass().add("lesson-column");
        getStylesheets().add(Parts.stylesheet(LessonColumn.class, "lesson.css"));
        Parts.showIf(this, false);
        document.openedProperty().subscribe((before, now) -> {
            if (!document.isOnTrial()) {
                bookmark.reset();
                turnTo(Lesson.isIn(document.content()) ? Page.TAKING : Page.NONE);
            }
        });
    }

    /** Reads the course in the background, so that it does not hold the window up. */
    public void start(boolean onStartScreen) {
        if (onStartScreen && Boolean.parseBoolean(files.settings().value(GALLERY_AT_START, "true"))) {
            turnTo(Page.GALLERY);
        }
        reading.run(0, Course::read, this::adopt, fault -> files.questions().tell(fault.message()));
    }

    /** Goes on where the column of another window was, whose document this one's has taken over. */
    public void continueFrom(LessonColumn other) {
        bookmark.copy(other.bookmark);
        if (other.page.get() == Page.TAKING) {
            show(Page.TAKING);
        } else {
            turnTo(other.page.get());
        }
        start(false);
    }

    public Menu menu() {
        ObservableValue<Boolean> hasLesson = document.pipelineProperty().map(Lesson::isIn);
        return new LessonMenu(course, this::open)
                .with(
                        LessonMenu.command("menu.gallery", "Shortcut+G", this::showGallery),
                        List.of(
                                LessonMenu.command("menu.take", "", () -> turnTo(Page.TAKING))
                                        .when(hasLesson),
                                LessonMenu.command("menu.next", "Alt+Right", () -> turn(1))
                                        .when(page.isEqualTo(Page.TAKING)),
                                LessonMenu.command("menu.back", "Alt+Left", () -> turn(-1))
                                        .when(page.isEqualTo(Page.TAKING))),
                        List.of(
                                LessonMenu.command("menu.write", "", () -> turnTo(Page.WRITING))
                                        .when(hasLesson.map(has -> !has)),
                                LessonMenu.command("menu.edit", "", () -> turnTo(Page.WRITING))
                                        .when(hasLesson),
                                LessonMenu.command("menu.copy", "", files::saveAs)
                                        .when(hasLesson)));
    }

    @Override
    public void close() {
        pageEnd.unsubscribe();
        reading.close();
        running.close();
    }

    private void adopt(Course read) {
        course.set(read);
        if (page.get() == Page.GALLERY) {
            turnTo(Page.GALLERY);
        } else if (page.get() == Page.TAKING && getChildren().get(0) instanceof LessonPage lesson) {
            lesson.nameNext();
        }
    }

    private void open(Course.Entry entry) {
        files.begin(entry.pipeline());
    }

    private void showGallery() {
        files.settings().store(GALLERY_AT_START, "true");
        turnTo(Page.GALLERY);
    }

    private void dismissGallery() {
        files.settings().store(GALLERY_AT_START, "false");
        turnTo(Page.NONE);
    }

    private void turn(int steps) {
        if (getChildren().get(0) instanceof LessonPage lesson) {
            lesson.turn(steps);
        }
    }

    private void finish(Lesson lesson) {
        course.get().find(lesson).ifPresent(entry -> files.settings().store(finishedKey(entry), "true"));
        course.get().after(lesson).ifPresentOrElse(this::open, () -> turnTo(Page.GALLERY));
    }

    private void turnTo(Page wanted) {
        pageEnd.unsubscribe();
        document.endTrial();
        show(wanted);
    }

    private void show(Page wanted) {
        pageEnd = Subscription.EMPTY;
        running.cancel();
        scenery.playback().playhead().holdAt(null);
        page.set(wanted);
        Parts.showIf(this, wanted != Page.NONE);
        getChildren()
                .setAll(
                        switch (wanted) {
                            case NONE -> new Region();
                            case GALLERY ->
                                new Gallery(course.get(), this::isFinished, this::open, this::dismissGallery);
                            case TAKING -> lessonPage();
                            case WRITING -> editor();
                        });
    }

    private Region lessonPage() {
        LessonPage lesson = new LessonPage(
                scenery,
                running,
                bookmark,
                new LessonPage.Ways(
                        () -> turnTo(Page.NONE),
                        () -> turnTo(Page.GALLERY),
                        () -> turnTo(Page.WRITING),
                        files::keepTrial,
                        this::finish,
                        taken -> course.get().after(taken).isPresent()));
        pageEnd = lesson::close;
        return lesson;
    }

    private Region editor() {
        LessonEditor editor = new LessonEditor(
                scenery,
                running,
                bookmark.stepProperty(),
                files::saveAs,
                () -> turnTo(Page.TAKING),
                () -> turnTo(Page.NONE));
        pageEnd = editor::close;
        return editor;
    }

    private boolean isFinished(Course.Entry entry) {
        return Boolean.parseBoolean(files.settings().value(finishedKey(entry), "false"));
    }

    private static String finishedKey(Course.Entry entry) {
        return "finished." + entry.name();
    }
}
