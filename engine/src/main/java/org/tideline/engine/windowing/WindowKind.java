package org.tideline.engine.windowing;

import java.util.List;
import java.util.stream.LongStream;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.time.Window;

/** How rows are grouped into windows. */
public sealed interface WindowKind {
    <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context);

    /** All that a row of this time belongs to, in order; its own for a session. */
    List<Window> windowsOf(long time);

    /** Tumbling, sliding or cumulating. */
    record Aligned(WindowGrid grid, boolean panes) implements WindowKind {
        @Override
        public List<Window> windowsOf(long time) {
            return LongStream.iterate(
                            grid.firstStart(time),
                            start -> start <= grid.lastStart(time),
                            start -> start + grid.slide())
                    .mapToObj(grid::window)
                    .toList();
        }

        @Override
        public <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
            boolean sliced = panes && grid.slide() < grid.size();
            Evaluation<?> kept = sliced ? evaluation : BareWords.wherePossible(evaluation);
            return new AlignedWindows<>(grid, sliced, spec, kept, context);
        }
    }

    record Session(long gapMillis) implements WindowKind {
        @Override
        public List<Window> windowsOf(long time) {
            return List.of(new Window(time, time + gapMillis));
        }

        @Override
        public <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
            return new SessionWindows<>(gapMillis, spec, BareWords.wherePossible(evaluation), context);
        }
    }

    record Count(int size, int slide) implements WindowKind {
        @Override
        public List<Window> windowsOf(long time) {
            return List.of();
        }

        @Override
        public <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
            return new CountWindows<>(size, slide, spec, evaluation, context);
        }
    }
}
