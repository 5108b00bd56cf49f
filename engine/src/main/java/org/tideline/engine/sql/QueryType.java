package org.tideline.engine.sql;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.CompositeType;
import org.tideline.engine.plan.Steps;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** A Flink SQL query, in which each input is a table named by its id. */
public final class QueryType implements CompositeType {
    public static final String TYPE = "sql";
    private static final Texts TEXTS = Texts.of(QueryType.class);
    public static final Parameter<String> QUERY =
            Parameter.of(TEXTS, "query", new ValueKind.Query()).mandatory();
    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.TRANSFORMS,
            new Description.Inputs(1, Integer.MAX_VALUE),
            List.of(Port.MAIN),
            List.of(QUERY),
            Preset.blank(TYPE, TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", Hints.excerpt(StringUtils.normalizeSpace(arguments.get(QUERY))));
    }

    @Override
    public Port expand(Arguments arguments, Steps steps) {
        return PropertyException.blame(QUERY.path(), () -> Queries.translate(arguments.get(QUERY), steps));
    }
}
