package org.tideline.codegen.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;

/** Users' names and sentences, made fit for places that take less. */
public final class Words {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z0-9]+");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Z}\\s]+");
    private static final int LONGEST = 48;

    private Words() {}

    /** Small ASCII letters, digits and hyphens, as every file system and every tool takes them. */
    public static String slug(String name, String otherwise) {
        String plain = BETWEEN_WORDS.matcher(StringUtils.stripAccents(name)).replaceAll("-");
        String slug = StringUtils.strip(StringUtils.left(plain, LONGEST), "-").toLowerCase(Locale.ROOT);
        return slug.isEmpty() ? otherwise : slug;
    }

    /** A file name without its extension for each of these nodes, by their ids. No two are the same. */
    public static Map<String, String> fileNames(List<Stage> stages) {
        Map<String, String> names = new HashMap<>();
        stages.forEach(stage -> names.put(stage.id(), Pipeline.freeId(slug(stage.id(), stage.type()), names.values())));
        return names;
    }

    /** Without line breaks, or anything else that cannot be seen. */
    public static String oneLine(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ").strip();
    }

    /** Lines of a comment, each after this mark. */
    public static String comment(String mark, String text) {
        return WordUtils.wrap(oneLine(text), 100, "\n", false)
                .lines()
                .map(line -> mark + line + "\n")
                .collect(Collectors.joining());
    }

    /** What the user wrote about a node: its label and its note. */
    public static String about(Node node) {
        return Stream.of(node.label(), node.note())
                .filter(StringUtils::isNotBlank)
                .collect(Collectors.joining(": "));
    }
}
