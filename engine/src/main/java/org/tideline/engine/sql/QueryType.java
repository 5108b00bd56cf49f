package org.tideline.engine.sql;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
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
import org.tideline.engine.windowing.WindowFields;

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

    /** The words that a query has besides those of expressions, for completion and highlighting. */
    public static List<String> keywords() {
        return List.of(
                "SELECT",
                "FROM",
                "WHERE",
                "GROUP",
                "BY",
                "HAVING",
                "QUALIFY",
                "WITH",
                "UNION",
                "ALL",
                "JOIN",
                "INNER",
                "TABLE",
                "OVER",
                "PARTITION",
                "ORDER",
                "ASC",
                "DESC",
                "FILTER");
    }

    /** The functions that only a query has. */
    public static List<String> functionNames() {
        Stream<String> older = Stream.of("TUMBLE", "HOP", "SESSION")
                .flatMap(kind -> Stream.of(kind + "_START", kind + "_END", kind + "_ROWTIME"));
        return Stream.concat(
                        Stream.of("TUMBLE", "HOP", "CUMULATE", "SESSION", "DESCRIPTOR", "ROW_NUMBER", "PROCTIME"),
                        older)
                .toList();
    }

    /** The columns that a window function adds. */
    public static List<Field> windowColumns() {
        return Stream.concat(WindowFields.BOTH.stream(), Stream.of(new Field(Windowing.TIME, Type.Scalar.TIMESTAMP)))
                .toList();
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        String code = arguments.get(QUERY).replaceAll("(?m)^[ \\t]*--.*", "");
        return TEXTS.message("summary", Hints.excerpt(StringUtils.normalizeSpace(code)));
    }

    @Override
    public Port expand(Arguments arguments, Steps steps) {
        return PropertyException.blame(QUERY.path(), () -> Queries.translate(arguments.get(QUERY), steps));
    }
}
