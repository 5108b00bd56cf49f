package org.tideline.engine.expression;

import java.util.List;
import java.util.Locale;
import org.apache.calcite.sql.SqlBasicTypeNameSpec;
import org.apache.calcite.sql.SqlCollectionTypeNameSpec;
import org.apache.calcite.sql.SqlTypeNameSpec;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** The types that can be named after AS or RETURNING. */
final class TypeNames {
    static final List<String> ALL = List.of(
            "BIGINT",
            "INT",
            "INTEGER",
            "SMALLINT",
            "TINYINT",
            "DOUBLE",
            "DECIMAL",
            "BOOLEAN",
            "STRING",
            "VARCHAR",
            "CHAR",
            "TIMESTAMP",
            "TIMESTAMP_LTZ",
            "DATE",
            "ARRAY");

    private static final Texts TEXTS = Texts.of(TypeNames.class);

    private TypeNames() {}

    /** A NULL of the type; for text of a set length, also that length and the name of the type. */
    static List<Term> describe(SqlTypeNameSpec spec) {
        Term example = Term.constant(type(spec), null);
        String name = name(spec);
        if (name.equals("CHAR") || (name.equals("VARCHAR") && precision(spec, Integer.MAX_VALUE) < Integer.MAX_VALUE)) {
            return List.of(
                    example,
                    Term.constant(SqlType.INT, (long) precision(spec, 1)),
                    Term.constant(SqlType.KEYWORD, name));
        }
        return List.of(example);
    }

    private static SqlType type(SqlTypeNameSpec spec) {
        String name = name(spec);
        if (name.equals("ARRAY") && spec instanceof SqlCollectionTypeNameSpec array) {
            SqlType element = type(array.getElementTypeName());
            if (element.kind() == Kind.DECIMAL || element.kind() == Kind.DATE) {
                throw Functions.unsupported("ARRAY<" + element + ">");
            }
            return element.array();
        }
        return switch (name) {
            case "TINYINT" -> SqlType.TINYINT;
            case "SMALLINT" -> SqlType.SMALLINT;
            case "INTEGER" -> SqlType.INT;
            case "BIGINT" -> SqlType.BIGINT;
            case "DOUBLE" -> SqlType.DOUBLE;
            case "DECIMAL" -> decimal((SqlBasicTypeNameSpec) spec);
            case "BOOLEAN" -> SqlType.BOOLEAN;
            case "STRING", "VARCHAR", "CHAR" -> SqlType.STRING;
            case "DATE" -> SqlType.DATE;
            case "TIMESTAMP", "TIMESTAMP_LTZ", "TIMESTAMP_WITH_LOCAL_TIME_ZONE" ->
                SqlType.timestamp(Math.min(9, precision(spec, 6)));
            case "FLOAT", "REAL" -> throw TEXTS.error("type.float");
            default -> throw TEXTS.error("type.unknown", Hints.excerpt(name), Hints.nearest(name, ALL));
        };
    }

    private static SqlType decimal(SqlBasicTypeNameSpec spec) {
        int precision = precision(spec, 10);
        int scale = Math.max(0, spec.getScale());
        if (precision < 1 || precision > SqlType.MOST_DIGITS || scale > precision) {
            throw TEXTS.error("type.decimal", SqlType.MOST_DIGITS);
        }
        return SqlType.decimal(precision, scale);
    }

    private static String name(SqlTypeNameSpec spec) {
        return String.join(".", spec.getTypeName().names).toUpperCase(Locale.ROOT);
    }

    private static int precision(SqlTypeNameSpec spec, int absent) {
        return spec instanceof SqlBasicTypeNameSpec basic && basic.getPrecision() >= 0 ? basic.getPrecision() : absent;
    }
}
