package org.tideline.codegen.datastream;

import java.time.ZoneId;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.codegen.syntax.Imports;
import org.tideline.codegen.syntax.JavaText;

/** The classes that any job may need. A project gets only those that it names, and of some only the methods that it calls. */
final class SupportClasses {
    /** Each before those that it names. */
    private static final List<String> WHOLE = List.of(
            "CsvFormat",
            "CsvWriters",
            "CumulatingWindows",
            "EarlyFiring",
            "JsonFormat",
            "KafkaJson",
            "Retime",
            "Changelog");

    private static final List<String> PIECEMEAL = List.of("Json", "Sql", "Watermarks");
    static final List<String> NAMES =
            Stream.concat(WHOLE.stream(), PIECEMEAL.stream()).toList();
    private static final Pattern MEMBER_NAME = Pattern.compile(
            "(?m)^    (?:private )?(?:static|interface)\\b.*?(\\w+)(?:\\(| =|(?:<T>)? extends (?!Object|Comp))");

    private SupportClasses() {}

    /** By their names. */
    static Map<String, String> neededBy(Collection<String> sources, ZoneId zone) {
        Map<String, String> needed = new TreeMap<>();
        String users = String.join("\n", sources);
        for (String name : NAMES) {
            if (Imports.typesIn(users).contains(name)) {
                String source = new Template("support/" + name)
                        .with("zone", JavaText.zone(zone))
                        .fill();
                needed.put(name, PIECEMEAL.contains(name) ? trimmed(name, source, JavaText.codeOnly(users)) : source);
                users += needed.get(name);
            }
        }
        return needed;
    }

    /** Members stand between empty lines. */
    private static String trimmed(String name, String source, String users) {
        List<String> members = List.of(
                source.substring(0, source.lastIndexOf('}')).stripTrailing().split("\n\n(?=    \\S)", -1));
        Set<String> kept = new HashSet<>(List.of(members.get(0)));
        for (boolean grown = true; grown; ) {
            String within = JavaText.codeOnly(String.join("\n", kept));
            grown = kept.addAll(members.stream()
                    .filter(member -> MEMBER_NAME
                            .matcher(member)
                            .results()
                            .limit(1)
                            .map(found -> found.group(1))
                            .allMatch(
                                    own -> has(users, name + "(?:\\.|::)(?:<\\w+>)?" + own) || has(within, useOf(own))))
                    .toList());
        }
        return members.stream().filter(kept::contains).collect(Collectors.joining("\n\n", "", "\n}\n"));
    }

    /** Within its own class. A parameter may have a method's name, so a method must be called or referred to. */
    private static String useOf(String member) {
        return Character.isLowerCase(member.charAt(0))
                ? "(?:(?<!\\.)%1$s(?=\\()|(?<=::)%1$s)".formatted(member)
                : "(?<!\\.)" + member;
    }

    private static boolean has(String code, String regex) {
        return Pattern.compile("\\b" + regex + "\\b").matcher(code).find();
    }
}
