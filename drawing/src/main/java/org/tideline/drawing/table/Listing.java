package org.tideline.drawing.table;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.Steps;

/**
 * What a table lists, over the whole run.
 *
 * @param countUpTo how many lines there are when a step is over
 * @param thing what a line stands for, if it can be selected
 * @param lineOf the line of something selected, or -1
 */
public record Listing(
        List<Heading> headings,
        IntUnaryOperator countUpTo,
        IntFunction<Optional<? extends Recorded>> thing,
        ToIntFunction<Recorded> lineOf) {
    public static final Listing EMPTY = new Listing(List.of(), step -> 0, line -> Optional.empty(), thing -> -1);

    /** One column. */
    public record Heading(String title, boolean numeric, IntFunction<Cell> cell) {
        public static Heading plain(String title, IntFunction<String> text) {
            return new Heading(title, false, line -> new Cell(text.apply(line), ""));
        }

        public static Heading number(String title, IntFunction<String> text) {
            return new Heading(title, true, line -> new Cell(text.apply(line), ""));
        }
    }

    /** A text, and the style class that colours it; empty for none. */
    public record Cell(String text, String tone) {
        /** What a screen reader says. */
        @Override
        public String toString() {
            return text;
        }
    }

    public int size() {
        return countUpTo.applyAsInt(Steps.NEVER);
    }
}
