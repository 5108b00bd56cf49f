package org.tideline.ui.expression;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Vocabulary;
import org.tideline.engine.sql.QueryType;
import org.tideline.engine.sql.Spelling;
import org.tideline.engine.text.Texts;

/**
 * The words that one field may hold.
 *
 * @param query whether it holds a whole query, which has more keywords and several lines
 */
public record Lexicon(List<Field> fields, Supplier<Stream<Completion>> others, boolean query) {
    private static final Texts TEXTS = Texts.of(Lexicon.class);
    private static final int MOST_OFFERED = 8;

    /**
     * A word on offer.
     *
     * @param inserted what takes the place of the letters typed so far
     * @param detail its type, or how it is called
     */
    record Completion(String name, String inserted, String detail) {}

    public static Lexicon scalar(List<Field> fields) {
        return new Lexicon(fields, Lexicon::language, false);
    }

    public static Lexicon aggregating(List<Field> fields) {
        return new Lexicon(fields, () -> Stream.concat(calls(Aggregation.functionNames()), language()), false);
    }

    public static Lexicon query(List<String> tables, List<Field> fields) {
        return new Lexicon(
                Stream.concat(fields.stream(), QueryType.windowColumns().stream())
                        .toList(),
                () -> Stream.of(
                                tables.stream()
                                        .map(table ->
                                                new Completion(table, Spelling.inQuery(table), TEXTS.text("table"))),
                                QueryType.keywords().stream().map(Lexicon::word),
                                calls(Aggregation.functionNames()),
                                calls(QueryType.functionNames()),
                                language())
                        .flatMap(Function.identity()),
                true);
    }

    public static Lexicon none() {
        return new Lexicon(List.of(), Stream::empty, false);
    }

    public static Lexicon types() {
        return new Lexicon(List.of(), () -> Stream.of(Type.Scalar.values()).map(type -> word(type.name())), false);
    }

    /** Fields come first. */
    List<Completion> completions(String typed) {
        String table = query ? typed.substring(0, typed.indexOf('.') + 1) : "";
        Stream<Completion> offers = Stream.concat(fields.stream().map(this::field), others.get());
        Stream<Completion> ofTable = fields.stream()
                .map(this::field)
                .map(offer -> new Completion(table + offer.name(), table + offer.inserted(), offer.detail()));
        return (table.isEmpty()
                                || fields.stream()
                                        .anyMatch(field -> field.name().startsWith(table))
                        ? offers
                        : ofTable)
                .filter(offer -> Field.loose(offer.name()).startsWith(Field.loose(typed)))
                .distinct()
                .limit(MOST_OFFERED)
                .toList();
    }

    boolean isKeyword(String word) {
        return fields.stream().map(Field::name).noneMatch(word::equalsIgnoreCase)
                && (Vocabulary.keywords().stream().anyMatch(word::equalsIgnoreCase)
                        || (query && QueryType.keywords().stream().anyMatch(word::equalsIgnoreCase)));
    }

    private static Stream<Completion> language() {
        return Stream.concat(
                Vocabulary.keywords().stream().map(Lexicon::word),
                Vocabulary.functions().stream()
                        .map(entry -> new Completion(entry.name(), entry.name() + "(", entry.signature())));
    }

    private static Stream<Completion> calls(List<String> functions) {
        return functions.stream().map(name -> new Completion(name, name + "(", name + "(…)"));
    }

    private static Completion word(String word) {
        return new Completion(word, word, "");
    }

    private Completion field(Field field) {
        String name = field.name();
        String inserted = Stream.of(name.split("\\.", -1))
                .map(query ? Spelling::inQuery : Spelling::inExpression)
                .collect(Collectors.joining("."));
        return new Completion(name, inserted, field.type().toString());
    }
}
