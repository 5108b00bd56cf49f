package org.tideline.codegen.syntax;

import java.util.List;
import java.util.stream.Collectors;

/** Java calls in a chain, each on a line of its own. */
public final class Chains {
    private static final String NEXT_LINE = "\n        ";

    private Chains() {}

    /** Empty calls are left out. */
    public static String of(String receiver, String... calls) {
        return of(receiver, List.of(calls));
    }

    public static String of(String receiver, List<String> calls) {
        return calls.stream()
                .filter(call -> !call.isEmpty())
                .map(call -> NEXT_LINE + "." + call)
                .collect(Collectors.joining("", receiver, ""));
    }

    /** Indented once more, as an argument of a call in another chain. */
    public static String nested(String chain) {
        return chain.replace("\n", NEXT_LINE);
    }

    public static String onOneLine(String chain) {
        return chain.replaceAll("\n +", "");
    }
}
