package org.tideline.ui.code;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.tideline.codegen.Dialect;

/** Finds the style of each character of generated Java or SQL. */
final class Colouring {
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "number", "function", "type");
    private static final Pattern JAVA = Pattern.compile(
            "(?<comment>//.*+|/\\*(?s:.*?)\\*/)|(?<string>\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.')"
                    + "|(?<keyword>@\\w+|\\b(?:boolean|class|double|else|extends|false|final|for|if|implements|int|long|new|null"
                    + "|private|public|record|return|static|throws|transient|true|var|void)\\b)"
                    + "|(?<number>\\b\\d[\\d.]*+L?)|(?<type>\\b[A-Z]\\w*+)|(?<function>[\\p{L}$][\\p{L}\\d_]*+(?=\\())|[\\p{L}_][\\p{L}\\d_]*+");
    private static final Pattern SQL = Pattern.compile("(?<comment>--.*+|/\\*(?s:.*?)\\*/)|(?<string>'[^']*+')|`[^`]*+`"
            + "|(?<type>\\b(?:ARRAY|BIGINT|BOOLEAN|DECIMAL|DOUBLE|INT|STRING|TIMESTAMP(?:_LTZ)?)\\b)"
            + "|(?<function>\\b[A-Z][A-Z_\\d]*+(?=\\())|(?<keyword>\\b(?:[A-Z_]{2,}+|(?i:select|from|where|group|by|as|and|or|join|on))\\b)"
            + "|(?<number>\\b\\d[\\d.]*+)|[\\p{L}_][\\p{L}\\d_]*+");

    private Colouring() {}

    static StyleSpans<Collection<String>> of(String code, Dialect dialect) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int done = 0;
        for (Matcher token = (dialect == Dialect.SQL ? SQL : JAVA).matcher(code); token.find(); done = token.end()) {
            spans.add(List.of("token"), token.start() - done);
            spans.add(List.of("token", kindOf(token)), token.end() - token.start());
        }
        return spans.add(List.of("token"), code.length() - done).create();
    }

    private static String kindOf(Matcher token) {
        return KINDS.stream()
                .filter(kind -> token.group(kind) != null)
                .findFirst()
                .orElse("plain");
    }
}
