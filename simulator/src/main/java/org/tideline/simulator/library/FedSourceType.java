package org.tideline.simulator.library;

import static java.util.Objects.requireNonNull;

import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;

/** Stands in for a type of source: a node keeps its fields, times and watermarks, and waits for events to be sent. */
record FedSourceType(OperatorType original) implements OperatorType {
    @Override
    public Description description() {
        return original.description();
    }

    @Override
    public Message summary(Arguments arguments) {
        return original.summary(arguments);
    }

    @Override
    public Blueprint plan(Planning node) {
        SourceData described = requireNonNull(original.plan(node).source());
        Arguments endless = new Arguments(node.arguments().properties().with(SourceParameters.BOUNDED.path(), false));
        return SourceParameters.plan(
                new Planning(node.id(), endless, node.inputs(), node.zone(), node.folder(), node.usage()),
                new FedEvents(node.id(), described.schema(), SourceParameters.timeFields(node)));
    }
}
