package org.tideline.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.text.Texts;
import org.tideline.samples.Samples;
import org.tideline.simulator.lesson.Lesson;

/** The lessons and samples that ship with Tideline. */
record Course(List<Entry> lessons, List<Entry> samples) {
    private static final Texts TEXTS = Texts.of(Course.class);

    /**
     * A lesson or a sample.
     *
     * @param number its place among the lessons, from 1; 0 for a sample
     */
    record Entry(String name, int number, Pipeline pipeline, Lesson lesson) {
        String title() {
            return lesson.title().text();
        }

        String numberedTitle() {
            return number == 0 ? title() : TEXTS.text("numbered", number, title());
        }
    }

    /** This parses all their files. */
    static Course read() {
        return new Course(entriesOf(Samples.lessons(), true), entriesOf(Samples.jobs(), false));
    }

    /** The lesson that this one is, or is a copy of. */
    Optional<Entry> find(Lesson lesson) {
        return lessons.stream()
                .filter(entry -> entry.lesson().title().equals(lesson.title()))
                .findFirst();
    }

    Optional<Entry> after(Lesson lesson) {
        return find(lesson)
                .flatMap(entry -> lessons.stream().skip(entry.number()).findFirst());
    }

    private static List<Entry> entriesOf(List<String> names, boolean numbered) {
        List<Entry> entries = new ArrayList<>();
        for (String name : names) {
            Pipeline pipeline = PipelineReader.parse(Samples.text(name));
            entries.add(new Entry(name, numbered ? entries.size() + 1 : 0, pipeline, Lesson.of(pipeline)));
        }
        return List.copyOf(entries);
    }
}
