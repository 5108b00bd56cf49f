package org.tideline.simulator.lesson;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** All that a lesson can read off a run. A file spells {@code FIRST_LATE} as {@code firstLate}. */
public enum Measure {
    WATERMARK(Unit.TIME, About.NODE, Gauge::watermark),
    RECEIVED(Unit.NUMBER, About.NODE, RowFigures::received),
    ROWS(Unit.NUMBER, About.NODE, RowFigures::given),
    SUM(Unit.NUMBER, About.FIELD, RowFigures::sum),
    LAST(Unit.NUMBER, About.FIELD, RowFigures::last),
    FIRST_ROW_AT(Unit.TIME, About.NODE, RowFigures::firstRowAt),
    DIFFERING(Unit.NUMBER, About.OTHER_NODE, RowFigures::differing),
    LATE(Unit.NUMBER, About.NODE, RowFigures::late),
    FIRST_LATE(Unit.EVENT, About.NODE, RowFigures::firstLate),
    FATE(Unit.FATE, About.EVENT, RowFigures::fate),
    WINDOWS_OF(Unit.NUMBER, About.EVENT, RowFigures::windowsOf),
    RESULT(Unit.NUMBER, About.WINDOW, WindowFigures::result),
    FIRED(Unit.TIME, About.WINDOW, WindowFigures::fired),
    FIRED_BY(Unit.EVENT, About.WINDOW, WindowFigures::firedBy),
    START(Unit.TIME, About.WINDOW, WindowFigures::start),
    END(Unit.TIME, About.WINDOW, WindowFigures::end),
    FIRINGS(Unit.NUMBER, About.NODE, WindowFigures::firings),
    OPEN(Unit.NUMBER, About.NODE, WindowFigures::open),
    LATENCY(Unit.DURATION, About.NODE, WindowFigures::latency),
    ENTRIES(Unit.NUMBER, About.NODE, StateFigures::entries),
    TIMERS(Unit.NUMBER, About.NODE, StateFigures::timers),
    PEAK_ENTRIES(Unit.NUMBER, About.NODE, StateFigures::peakEntries),
    PEAK_BYTES(Unit.NUMBER, About.NODE, StateFigures::peakBytes),
    WRITES(Unit.NUMBER, About.NODE, StateFigures::writes),
    HOTTEST(Unit.NUMBER, About.NODE, StateFigures::hottest),
    GROUP_OF(Unit.NUMBER, About.EVENT, StateFigures::groupOf),
    SUBTASK_OF(Unit.NUMBER, About.EVENT, StateFigures::subtaskOf),
    REPLAYED(Unit.NUMBER, About.NODE, StateFigures::replayed);

    private static final Texts TEXTS = Texts.of(Measure.class);

    /** What the arguments after the node name. */
    public enum About {
        NODE(0, 0),
        FIELD(1, 1),
        OTHER_NODE(1, 1),
        /** By its event time, and its key if that is needed. */
        EVENT(1, 2),
        /** By a time within it, and its key if that is needed. */
        WINDOW(1, 2);

        private final int least;
        private final int most;

        About(int least, int most) {
            this.least = least;
            this.most = most;
        }

        boolean takes(int arguments) {
            return arguments >= least && arguments <= most;
        }
    }

    private final Unit unit;
    private final About about;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a reference to a method, with no state.
    private final Function<Gauge, Reading> reader;

    Measure(Unit unit, About about, Function<Gauge, Reading> reader) {
        this.unit = unit;
        this.about = about;
        this.reader = reader;
    }

    public Unit unit() {
        return unit;
    }

    public About about() {
        return about;
    }

    /** Its name in a file. */
    public String word() {
        return CaseUtils.toCamelCase(name(), false, '_');
    }

    public Message label() {
        return TEXTS.message("measure." + word());
    }

    Message usage() {
        return TEXTS.message("usage." + about.name(), word());
    }

    Reading read(Gauge gauge) {
        return reader.apply(gauge);
    }

    static Measure named(String word) {
        List<String> words = Stream.of(values()).map(Measure::word).toList();
        if (!words.contains(word)) {
            throw TEXTS.error("figure.unknown", Hints.excerpt(word), Hints.nearest(word, words));
        }
        return values()[words.indexOf(word)];
    }
}
