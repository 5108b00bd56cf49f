package org.tideline.engine.nodes.window;

import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;

/** How rows are grouped into windows. */
sealed interface WindowKind {
    <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context);

    /** Tumbling or sliding. */
    record Aligned(WindowGrid grid, boolean panes) implements WindowKind {
        @Override
        public <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
            return new AlignedWindows<>(grid, panes && grid.slide() < grid.size(), spec, evaluation, context);
        }
    }

    record Session(long gapMillis) implements WindowKind {
        @Override
        public <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
            return new SessionWindows<>(gapMillis, spec, evaluation, context);
        }
    }

    record Count(int size, int slide) implements WindowKind {
        @Override
        public <C> Operator operator(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
            return new CountWindows<>(size, slide, spec, evaluation, context);
        }
    }
}
