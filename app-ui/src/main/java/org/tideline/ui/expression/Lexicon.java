package org.tideline.ui.expression;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Vocabulary;

/** The words that one field may hold. */
public record Lexicon(List<Field> fields, Supplier<Stream<Completion>> others) {
    private static final int MOST_OFFERED = 8;

    /**
     * A word on offer.
     *
     * @param inserted what takes the place of the letters typed so far
     * @param detail its type, or how it is called
     */
    record Completion(String name, String inserted, String detail) {}

    public static Lexicon scalar(List<Field> fields) {
        return new Lexicon(fields, Lexicon::language);
    }

    public static Lexicon aggregating(List<Field> fields) {
        return new Lexicon(
                fields,
                () -> Stream.concat(
                        Aggregation.functionNames().stream()
                                .map(name -> new Completion(name, name + "(", name + "(…)")),
                        language()));
    }

    public static Lexicon types() {
        return new Lexicon(List.of(), () -> Stream.of(Type.Scalar.values()).map(type -> word(type.name())));
    }

    /** Fields come first. */
    List<Completion> completions(String typed) {
        return Stream.concat(fields.stream().map(Lexicon::field), others.get())
                .filter(offer -> Field.loose(offer.name()).startsWith(Field.loose(typed)))
                .distinct()
                .limit(MOST_OFFERED)
                .toList();
    }

    boolean isKeyword(String word) {
        return fields.stream().map(Field::name).noneMatch(word::equalsIgnoreCase)
                && Vocabulary.keywords().stream().anyMatch(word::equalsIgnoreCase);
    }

    private static Stream<Completion> language() {
        return Stream.concat(
                Vocabulary.keywords().stream().map(Lexicon::word),
                Vocabulary.functions().stream()
                        .map(entry -> new Completion(entry.name(), entry.name() + "(", entry.signature())));
    }

    private static Completion word(String word) {
        return new Completion(word, word, "");
    }

    private static Completion field(Field field) {
        String name = field.name();
        boolean plain = name.matches("[\\p{L}_][\\p{L}\\p{N}_.]*")
                && Vocabulary.keywords().stream().noneMatch(name::equalsIgnoreCase);
        return new Completion(
                name,
                plain ? name : "`" + name.replace("`", "``") + "`",
                field.type().toString());
    }
}
