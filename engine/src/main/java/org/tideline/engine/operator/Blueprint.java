package org.tideline.engine.operator;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.source.SourceData;

/**
 * A planned node.
 *
 * @param outputs one for each port of the description, in its order
 * @param factory makes the operator, anew for each run
 * @param source the events, if the node is a source
 * @param unitesInputs whether Flink makes a union of the node's two inputs, whose watermarks then combine as in one
 */
public record Blueprint(
        List<StreamShape> outputs,
        Function<OperatorContext, Operator> factory,
        @Nullable SourceData source,
        boolean unitesInputs) {

    public Blueprint(
            List<StreamShape> outputs, Function<OperatorContext, Operator> factory, @Nullable SourceData source) {
        this(outputs, factory, source, false);
    }

    public Blueprint(List<StreamShape> outputs, Function<OperatorContext, Operator> factory) {
        this(outputs, factory, null);
    }
}
