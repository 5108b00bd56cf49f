package org.tideline.codegen.sql;

import java.util.List;
import java.util.stream.Collectors;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Type;

/** One value, said in SQL and in the Table API. */
record Phrase(String sql, String api) {
    static Phrase column(String name) {
        return new Phrase(SqlSpelling.name(name), "$(" + JavaText.string(name) + ")");
    }

    /** For what the Table API has no better words for. */
    static Phrase ofSql(String sql) {
        return new Phrase(sql, "callSql(" + JavaText.string(sql) + ")");
    }

    static Phrase nullOf(Type type) {
        return ofSql("CAST(NULL AS " + SqlSpelling.type(type) + ")");
    }

    static String api(List<Phrase> phrases) {
        return phrases.stream().map(Phrase::api).collect(Collectors.joining(", "));
    }

    static String clause(String keyword, List<Phrase> phrases) {
        return SqlSpelling.clause(keyword, phrases.stream().map(Phrase::sql).toList());
    }

    Phrase as(String name) {
        return equals(column(name))
                ? this
                : new Phrase(sql + " AS " + SqlSpelling.name(name), api + ".as(" + JavaText.string(name) + ")");
    }

    /** A cast to its own type makes a plain TIMESTAMP of a time attribute. */
    Phrase cast(Type type) {
        String cast = "CAST(" + sql + " AS " + SqlSpelling.type(type) + ")";
        return type instanceof Type.Scalar
                ? new Phrase(cast, api + ".cast(DataTypes." + type + (type == Type.Scalar.TIMESTAMP ? "(3))" : "())"))
                : ofSql(cast);
    }

    Phrase member(String name) {
        return new Phrase(sql + "." + SqlSpelling.name(name), api + ".get(" + JavaText.string(name) + ")");
    }
}
