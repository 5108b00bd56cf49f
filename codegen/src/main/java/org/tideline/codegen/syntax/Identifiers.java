package org.tideline.codegen.syntax;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/** Makes Java names of users' names. No two that it gives are the same, even in another case. */
public final class Identifiers {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{Nd}&&[\\x00-\\uFFFF]]+");
    private static final int LONGEST = 48;
    private static final Set<String> METHODS_OF_OBJECT =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final Set<String> taken = new HashSet<>();

    public Identifiers(Collection<String> reserved) {
        reserved.forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
    }

    /** For a variable, a field or a method. Letters of any script are kept. */
    public String member(String wanted, String otherwise) {
        String name = StringUtils.uncapitalize(joined(wanted));
        // A variable that starts with a capital could hide a class.
        boolean usable = !name.isEmpty()
                && Character.isJavaIdentifierStart(name.charAt(0))
                && !Character.isUpperCase(name.charAt(0));
        return free(usable ? name : otherwise + name);
    }

    /** For a class. Its name is also that of a file, so it is plain ASCII. */
    public String type(String wanted, String otherwise, String suffix) {
        String name = joined(StringUtils.stripAccents(wanted).replaceAll("[^A-Za-z0-9]", " "));
        return free((name.isEmpty() || Character.isDigit(name.charAt(0)) ? joined(otherwise) + name : name) + suffix);
    }

    private static String joined(String name) {
        String joined = WORD.matcher(name)
                .results()
                .map(MatchResult::group)
                .map(word -> word.equals(word.toUpperCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : word)
                .map(StringUtils::capitalize)
                .collect(Collectors.joining());
        return StringUtils.left(joined, LONGEST);
    }

    private String free(String wanted) {
        String name = SourceVersion.isKeyword(wanted) || METHODS_OF_OBJECT.contains(wanted) ? wanted + "_" : wanted;
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = wanted + number;
        }
        return name;
    }
}
