package org.tideline.engine.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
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

/** An expression's text as Flink's parser reads it, with the way back from the tree to the characters. */
final class ParsedText {
    private final String written;
    private final List<Excerpt> tokens;

    /** The text that the parser sees: names are quoted, and a line feed ends it. */
    private final StringBuilder quoted = new StringBuilder();

    /** For each place in the quoted text, the same place in the written one. */
    private final List<Integer> origins = new ArrayList<>();

    private final SqlNode tree;

    private ParsedText(String written) {
        this.written = written;
        BareNames names = new BareNames(written);
        tokens = names.tokens();
        checkTokens();
        quote(names.find());
        tree = read();
    }

    static ParsedText parse(String sql) {
        if (sql.length() > Limits.LONGEST_EXPRESSION) {
            throw Excerpt.of(sql, Limits.LONGEST_EXPRESSION, sql.length())
                    .error("limit.length", Limits.LONGEST_EXPRESSION);
        }
        return new ParsedText(sql);
    }

    SqlNode tree() {
        return tree;
    }

    Excerpt locate(SqlParserPos position) {
        if (position.getLineNum() < 1) {
            return Excerpt.all(written);
        }
        int start = origin(position.getLineNum(), position.getColumnNum());
        return Excerpt.of(
                written, start, Math.max(start, origin(position.getEndLineNum(), position.getEndColumnNum() + 1)));
    }

    /** Finds the faults that the parser would explain badly, or be slow to find. */
    private void checkTokens() {
        if (tokens.isEmpty()) {
            throw Excerpt.all(written).error("syntax.empty");
        }
        Deque<Excerpt> open = new ArrayDeque<>();
        for (Excerpt token : tokens) {
            String text = token.text();
            if (text.equals("(") || text.equals("[")) {
                open.push(token);
            } else if (text.equals(")") || text.equals("]")) {
                open.poll();
            }
            if (open.size() > Limits.DEEPEST_BRACKETS) {
                throw token.error("limit.brackets", Limits.DEEPEST_BRACKETS);
            }
            checkSpelling(token);
        }
        if (!open.isEmpty()) {
            throw open.peek().error("syntax.unclosed", open.peek().text());
        }
    }

    private void checkSpelling(Excerpt token) {
        String text = token.text();
        int start = token.range().start();
        if ((text.startsWith("'") || text.startsWith("`")) && text.lastIndexOf(text.charAt(0)) == 0) {
            throw token.error("syntax.unclosed", text.substring(0, 1));
        }
        if ("\"“”‘’".contains(text)) {
            throw token.error("syntax.quotes", text);
        }
        Map.of("==", "=", "!=", "<>", "&&", "AND").forEach((foreign, own) -> {
            if (written.startsWith(foreign, start)) {
                throw Excerpt.of(written, start, start + foreign.length()).error("syntax.foreign", foreign, own);
            }
        });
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

    private SqlNode read() {
        SqlParser.Config config = SqlParser.config()
                .withParserFactory(FlinkSqlParserImpl.FACTORY)
                .withConformance(FlinkSqlConformance.DEFAULT)
                .withQuoting(Quoting.BACK_TICK)
                .withQuotedCasing(Casing.UNCHANGED)
                .withUnquotedCasing(Casing.UNCHANGED)
                .withIdentifierMaxLength(Limits.LONGEST_EXPRESSION);
        try {
            return SqlParser.create(quoted.toString(), config).parseExpression();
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
        Excerpt place = fault.getPos() == null ? Excerpt.all(written) : locate(fault.getPos());
        if (place.text().isBlank()) {
            Excerpt last = tokens.get(tokens.size() - 1);
            return last.error("syntax.unfinished", Hints.excerpt(last.text()));
        }
        return place.error("syntax.unexpected", Hints.excerpt(place.text().strip()));
    }

    private int origin(int line, int column) {
        int lineStart = 0;
        Matcher lineBreak = Pattern.compile("\\r\\n?|\\n").matcher(quoted);
        for (int passed = 1; passed < line && lineBreak.find(); passed++) {
            lineStart = lineBreak.end();
        }
        return origins.get(Math.max(0, Math.min(origins.size() - 1, lineStart + column - 1)));
    }
}
