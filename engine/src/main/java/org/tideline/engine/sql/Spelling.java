package org.tideline.engine.sql;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tideline.engine.data.Field;
import org.tideline.engine.expression.ParsedText;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.Vocabulary;

/** How names are chosen, matched and written. */
public final class Spelling {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
    private static final Set<String> KEYWORDS = Vocabulary.keywords().stream()
            .filter(word -> !word.equals(Scope.ROW_TIME))
            .map(Field::loose)
            .collect(Collectors.toUnmodifiableSet());

    private Spelling() {}

    /** The name as an expression must write it. */
    public static String inExpression(String name) {
        return PLAIN.matcher(name).matches() && !KEYWORDS.contains(Field.loose(name)) ? name : quoted(name);
    }

    /** The name as a query must write it. This loads the parser. */
    public static String inQuery(String name) {
        return ParsedText.isReserved(name) ? quoted(name) : inExpression(name);
    }

    public static String quoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** This name or, if it is taken in any case, the same with a number. */
    static String free(String wanted, Collection<String> taken) {
        Set<String> loose = taken.stream().map(Field::loose).collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; loose.contains(Field.loose(name)); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }

    /** Those with exactly this name or, if there are none, with this name in another case. */
    static <T> List<T> matching(String wanted, Collection<T> candidates, Function<T, String> name) {
        List<T> exact = candidates.stream()
                .filter(candidate -> name.apply(candidate).equals(wanted))
                .toList();
        return exact.isEmpty()
                ? candidates.stream()
                        .filter(candidate -> Field.loose(name.apply(candidate)).equals(Field.loose(wanted)))
                        .toList()
                : exact;
    }
}
