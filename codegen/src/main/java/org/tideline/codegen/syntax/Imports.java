package org.tideline.codegen.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generated code is written with simple names. This knows their packages. */
public final class Imports {
    private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\p{L}\\d_.])[A-Z]\\w*");
    private static final Pattern OWN_IMPORT = Pattern.compile("\\Gimport ([\\w.]+\\.(\\w+));\\n");
    private static final Map<String, String> QUALIFIED = Resources.text(Imports.class, "imports.txt")
            .lines()
            .map(line -> line.split(" ", -1))
            .flatMap(words -> Stream.of(words).skip(1).map(name -> Map.entry(name, words[0] + "." + name)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private Imports() {}

    /** The names that no generated class may have. */
    public static Set<String> names() {
        return QUALIFIED.keySet();
    }

    /** Every name in this source that can be that of a class. */
    public static Set<String> typesIn(String source) {
        return TYPE_NAME
                .matcher(JavaText.codeOnly(source))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    /** A whole file. Where a simple name means another class than usual, the source starts with its import. */
    public static String file(String javaPackage, String source) {
        Map<String, String> qualified = new HashMap<>(QUALIFIED);
        OWN_IMPORT.matcher(source).results().forEach(own -> qualified.put(own.group(2), own.group(1)));
        String declarations = OWN_IMPORT.matcher(source).replaceAll("");
        String imports = typesIn(declarations).stream()
                .flatMap(name -> Stream.ofNullable(qualified.get(name)))
                .sorted()
                .map(name -> "import " + name + ";\n")
                .collect(Collectors.joining());
        return "package " + javaPackage + ";\n\n" + (imports.isEmpty() ? "" : imports + "\n")
                + LineBreaks.wide(declarations);
    }
}
