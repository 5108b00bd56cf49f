package org.tideline.engine.expression;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.flink.sql.parser.impl.FlinkSqlParserImpl;
import org.apache.flink.sql.parser.validate.FlinkSqlConformance;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.TextRange;

/** A text as Flink's parser reads it, with the way back from the tree to the characters. */
public final class ParsedText {
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

    private final String written;
    private final boolean statements;
    private final List<Excerpt> tokens;

    /** The text that the parser sees: names are quoted, and a line feed ends it. */
    private final StringBuilder quoted = new StringBuilder();

    /** For each place in the quoted text, the same place in the written one. */
    private final List<Integer> origins = new ArrayList<>();

    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));

    /** For the place of each bracket, the place of its partner. */
    private final NavigableMap<Integer, Integer> partners;

    private final SqlNode tree;

    private ParsedText(String written, boolean statements) {
        this.written = written;
        this.statements = statements;
        tokens = Tokens.of(written);
        if (tokens.isEmpty()) {
            throw Excerpt.all(written).error(statements ? "query.empty" : "syntax.empty");
        }
        partners = Tokens.check(tokens, statements ? "query.brackets" : "limit.brackets");
        quote(statements ? List.of() : bareNames());
        LINE_BREAK.matcher(quoted).results().forEach(lineBreak -> lineStarts.add(lineBreak.end()));
        tree = read();
    }

    static ParsedText parse(String sql) {
        if (sql.length() > Limits.LONGEST_EXPRESSION) {
            throw Excerpt.of(sql, Limits.LONGEST_EXPRESSION, sql.length())
                    .error("limit.length", Limits.LONGEST_EXPRESSION);
        }
        return new ParsedText(sql, false);
    }

    /** Reads whole statements, in which a name that is a word of SQL needs its back-ticks. The tree is their list. */
    public static ParsedText parseStatements(String sql) {
        return new ParsedText(sql, true);
    }

    public List<Excerpt> tokens() {
        return tokens;
    }

    public SqlNode tree() {
        return tree;
    }

    /** The parser leaves out the brackets around a first or last operand, as in {@code a / (b - c)}; this does not. */
    public Excerpt locate(SqlParserPos position) {
        TextRange range = exactly(position).range();
        int start = range.start();
        int end = range.end();
        for (int partner : partners.subMap(range.start(), range.end()).values()) {
            start = Math.min(start, partner);
            end = Math.max(end, partner + 1);
        }
        return Excerpt.of(written, start, end);
    }

    private Excerpt exactly(SqlParserPos position) {
        if (position.getLineNum() < 1) {
            return Excerpt.all(written);
        }
        int start = origin(position.getLineNum(), position.getColumnNum());
        return Excerpt.of(
                written, start, Math.max(start, origin(position.getEndLineNum(), position.getEndColumnNum() + 1)));
    }

    private List<TextRange> bareNames() {
        BareNames found = new BareNames(tokens);
        if (found.endsEarly()) {
            throw unfinished();
        }
        return found.names();
    }

    private void quote(List<TextRange> names) {
        BitSet edges = new BitSet();
        for (TextRange name : names) {
            edges.set(name.start());
            edges.set(name.end());
        }
        for (int index = 0; index <= written.length(); index++) {
            if (edges.get(index)) {
                quoted.append('`');
                origins.add(index);
            }
            quoted.append(index < written.length() ? written.charAt(index) : '\n');
            origins.add(index);
        }
    }

    /** Whether a statement needs back-ticks around a name that is this word. */
    public static boolean isReserved(String word) {
        return SqlParser.create("", config()).getMetadata().isReservedWord(word.toUpperCase(Locale.ROOT));
    }

    private static SqlParser.Config config() {
        return SqlParser.config()
                .withParserFactory(FlinkSqlParserImpl.FACTORY)
                .withConformance(FlinkSqlConformance.DEFAULT)
                .withQuoting(Quoting.BACK_TICK)
                .withQuotedCasing(Casing.UNCHANGED)
                .withUnquotedCasing(Casing.UNCHANGED)
                .withIdentifierMaxLength(Limits.LONGEST_EXPRESSION);
    }

    private SqlNode read() {
        try {
            SqlParser parser = SqlParser.create(quoted.toString(), config());
            return statements ? parser.parseStmtList() : parser.parseExpression();
        } catch (SqlParseException e) {
            throw explain(e);
        }
    }

    private ExpressionException explain(SqlParseException fault) {
        if (fault.getCause() instanceof LinkageError broken) {
            throw broken;
        }
        if (fault.getCause() instanceof StackOverflowError) {
            return Excerpt.all(written).error("limit.depth", Limits.DEEPEST_OPERATIONS);
        }
        Excerpt place = fault.getPos() == null ? Excerpt.all(written) : exactly(fault.getPos());
        return place.text().isBlank()
                ? unfinished()
                : place.error(
                        statements ? "query.unexpected" : "syntax.unexpected",
                        Hints.excerpt(place.text().strip()));
    }

    private ExpressionException unfinished() {
        Excerpt last = tokens.get(tokens.size() - 1);
        return last.error(statements ? "query.unfinished" : "syntax.unfinished", Hints.excerpt(last.text()));
    }

    private int origin(int line, int column) {
        int lineStart = lineStarts.get(Math.max(0, Math.min(line, lineStarts.size()) - 1));
        return origins.get(Math.max(0, Math.min(origins.size() - 1, lineStart + column - 1)));
    }
}
