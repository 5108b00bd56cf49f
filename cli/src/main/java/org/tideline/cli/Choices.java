package org.tideline.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tideline.engine.parameter.ValueKind;

/** Reads an option that is one of a few words. */
final class Choices {
    private Choices() {}

    /** A wrong word is an error that names the nearest. */
    static <T> T named(String typed, T[] choices, Function<T, String> word) {
        List<String> words = Stream.of(choices).map(word).toList();
        return choices[words.indexOf(new ValueKind.Choice(words).read(typed))];
    }
}
