package org.tideline.engine.sql.script;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.sql.SqlText;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/**
 * What a script became.
 *
 * @param notes where the pipeline does something other than the script says
 */
public record Script(Pipeline pipeline, List<Message> notes) {
    private static final Texts TEXTS = Texts.of(Script.class);
    public static final int LONGEST = 200_000;
    private static final Pattern START =
            Pattern.compile("(?is)(?:\\s|--[^\\n]*+|/\\*.*?\\*/)*+(?:CREATE|SELECT|WITH|INSERT|SET|DROP|USE)\\s");

    /** Whether the text starts as a script does. */
    public static boolean looksLikeOne(String text) {
        return START.matcher(text).lookingAt();
    }

    /** Only the statements are checked here. Planning the pipeline checks their queries. */
    public static Script parse(String script) {
        try {
            return new Statements(new SqlText(script, LONGEST)).read();
        } catch (ExpressionException e) {
            int line =
                    1 + StringUtils.countMatches(script.substring(0, e.range().start()), '\n');
            throw new TidelineException(TEXTS.message("atLine", line, e.message()), e);
        }
    }
}
