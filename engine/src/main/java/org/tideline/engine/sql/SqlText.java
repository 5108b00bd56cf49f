package org.tideline.engine.sql;

import java.util.List;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.expression.Excerpt;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.ParsedText;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Parsed statements, with the way from any part of their tree to its characters. */
public final class SqlText {
    private static final Texts TEXTS = Texts.of(SqlText.class);

    private final String written;
    private final ParsedText parsed;

    public SqlText(String written, int longest) {
        if (written.length() > longest) {
            throw new ExpressionException(
                    TEXTS.message("limit.length", longest), new TextRange(longest, written.length()), null);
        }
        this.written = written;
        parsed = ParsedText.parseStatements(written);
        List<SqlNode> level = statements();
        int size = 0;
        for (int depth = 0; !level.isEmpty(); depth++) {
            // The parser repeats the x of CASE x for each WHEN, so a short text can stand for a huge tree.
            size += level.size();
            if (size > 2 * longest) {
                throw new ExpressionException(
                        TEXTS.message("limit.size", 2 * longest), new TextRange(0, written.length()), null);
            }
            if (depth > Limits.DEEPEST_OPERATIONS) {
                throw new ExpressionException(
                        TEXTS.message("limit.depth", Limits.DEEPEST_OPERATIONS),
                        parsed.locate(level.get(0).getParserPosition()).range(),
                        null);
            }
            level = level.stream()
                    .flatMap(node -> Trees.children(node).stream())
                    .toList();
        }
    }

    public List<SqlNode> statements() {
        return Trees.children(parsed.tree());
    }

    List<Excerpt> tokens() {
        return parsed.tokens();
    }

    /** The parser's own position of a node may leave out some of its parts. */
    public TextRange range(SqlNode node) {
        List<SqlParserPos> positions = Trees.all(node)
                .map(SqlNode::getParserPosition)
                .filter(position -> position.getLineNum() > 0)
                .toList();
        return parsed.locate(positions.isEmpty() ? SqlParserPos.ZERO : SqlParserPos.sum(positions))
                .range();
    }

    public String text(SqlNode node) {
        return text(range(node));
    }

    public String text(TextRange range) {
        return written.substring(range.start(), range.end());
    }

    /** The text, short enough for a message. */
    public String quote(SqlNode node) {
        return Hints.excerpt(StringUtils.normalizeSpace(text(node)));
    }

    public ExpressionException error(SqlNode place, Message message) {
        return new ExpressionException(message, range(place), null);
    }

    ExpressionException error(SqlNode place, String key, Object... arguments) {
        return error(place, TEXTS.message(key, arguments));
    }

    public ExpressionException unsupported(SqlNode place, String name) {
        return error(place, "unsupported", name);
    }

    /** Does work on another text than this one, and lays any fault on this place. */
    public <T> T blame(SqlNode place, Supplier<T> work) {
        try {
            return work.get();
        } catch (TidelineException e) {
            throw new ExpressionException(e.message(), range(place), e);
        }
    }

    /** The length of a constant interval. */
    public long milliseconds(SqlNode interval) {
        return blame(interval, () -> Expressions.milliseconds(text(interval)))
                .orElseThrow(() -> error(interval, "interval.needed", quote(interval)));
    }
}
