package org.tideline.codegen.expression;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.codegen.syntax.Resources;
import org.tideline.engine.expression.term.SqlType;

/**
 * The functions that are one line of Java, from {@code functions.txt}. A line there has a name, a letter for each
 * argument and, after any number of spaces, the Java. The letters are {@code s} for text, {@code c} for constant text,
 * {@code i} for an integer,
 * {@code l} for a BIGINT, {@code d} for a DOUBLE, {@code e} for a DECIMAL, {@code t} for a time, {@code T} for a
 * TIMESTAMP and {@code a} for an array; {@code n} takes any number as a DOUBLE. A
 * keyword among the arguments joins the name. {@code $1} is the first argument and {@code $z} the time zone, and a
 * leading {@code ?} marks Java that can give null.
 */
public final class Functions {
    private static final Pattern HOLE = Pattern.compile("\\$([1-9z])(?=(\\.)?)");
    private static final List<Form> FORMS = Resources.text(Functions.class, "functions.txt")
            .lines()
            .map(line -> line.split(" +", 3))
            .flatMap(words -> Stream.of(words[0].split(",", -1)).map(name -> new Form(name, words[1], words[2])))
            .toList();

    private record Form(String name, String letters, String java) {
        boolean takes(List<Value> arguments) {
            return arguments.size() == letters.length()
                    && IntStream.range(0, letters.length())
                            .allMatch(index -> fits(letters.charAt(index), arguments.get(index)));
        }
    }

    private Functions() {}

    /** Whether any form of this function is in the table. */
    public static boolean has(String function) {
        return FORMS.stream().anyMatch(form -> form.name.equals(function) || form.name.startsWith(function + ":"));
    }

    static Optional<Value> call(String name, List<Value> arguments, SqlType result, String zone) {
        return FORMS.stream()
                .filter(form -> form.name.equals(name) && form.takes(arguments))
                .findFirst()
                .map(form -> {
                    Code code = Code.atom(HOLE.matcher(StringUtils.stripStart(form.java, "?"))
                            .replaceAll(hole -> {
                                if (hole.group(1).equals("z")) {
                                    return Matcher.quoteReplacement(zone);
                                }
                                int index = Integer.parseInt(hole.group(1)) - 1;
                                Value argument = form.letters.charAt(index) == 'n'
                                        ? arguments.get(index).as(SqlType.DOUBLE)
                                        : arguments.get(index);
                                return Matcher.quoteReplacement(argument.code()
                                        .at(hole.group(2) == null ? Code.Level.CHOICE : Code.Level.ATOM));
                            }));
                    Code marked = code.text().startsWith("(long) ") ? new Code(code.text(), Code.Level.UNARY) : code;
                    return form.java.startsWith("?")
                            ? Value.fallible(marked, result, arguments)
                            : Value.strict(marked, result, arguments);
                });
    }

    private static boolean fits(char letter, Value argument) {
        SqlType type = argument.type();
        return switch (letter) {
            case 's' -> type.kind() == SqlType.Kind.STRING;
            case 'c' ->
                type.kind() == SqlType.Kind.STRING
                        && JavaText.codeOnly(argument.code().text()).matches("_+");
            case 'i' -> type.kind() == SqlType.Kind.INTEGER;
            case 'l' -> type.equals(SqlType.BIGINT);
            case 'd' -> type.kind() == SqlType.Kind.DOUBLE;
            case 'e' -> type.kind() == SqlType.Kind.DECIMAL;
            case 'n' -> type.isNumber();
            case 't' -> type.isTime();
            case 'T' -> type.kind() == SqlType.Kind.TIMESTAMP;
            default -> type.kind() == SqlType.Kind.ARRAY;
        };
    }
}
