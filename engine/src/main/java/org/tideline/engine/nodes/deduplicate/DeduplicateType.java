package org.tideline.engine.nodes.deduplicate;

import java.util.List;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Keeps one row of each key, and sends the others to a side output. */
public final class DeduplicateType implements OperatorType {
    static final String DUPLICATES = "duplicates";

    private static final Texts TEXTS = Texts.of(DeduplicateType.class);
    private static final Parameter<String> KEEP = Parameter.of(
                    TEXTS, "keep", ValueKind.Choice.of("first", "last", "earliest", "latest"))
            .orElse("first");
    private static final Description DESCRIPTION = new Description(
            "deduplicate",
            TEXTS,
            Category.STATE,
            Description.Inputs.ONE,
            List.of(Port.MAIN, DUPLICATES, Port.LATE),
            List.of(ExpiringTable.TTL, KEEP),
            Preset.blank("deduplicate", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        Message kept = KEEP.optionLabel(arguments.get(KEEP));
        return arguments
                .find(ExpiringTable.TTL)
                .map(ttl -> TEXTS.message("summary.ttl", kept, Durations.format(ttl)))
                .orElseGet(() -> TEXTS.message("summary", kept));
    }

    @Override
    public Blueprint plan(Planning node) {
        String keep = node.arguments().get(KEEP);
        boolean byTime = keep.equals("earliest") || keep.equals("latest");
        boolean updating = keep.equals("last") || keep.equals("latest");
        node.require(Need.KEYS, Need.NO_RETRACTIONS);
        if (byTime) {
            node.require(Need.EVENT_TIME);
        }
        StreamShape others = node.input().withKey(List.of());
        StreamShape kept = new StreamShape(others.schema(), List.of(), others.timed(), updating, others.timeFields());
        return new Blueprint(
                List.of(kept, others, others),
                context -> updating ? new KeepLast(node, byTime, context) : new KeepFirst(node, byTime, context));
    }
}
