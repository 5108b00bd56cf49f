package org.tideline.engine.parameter;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.time.Durations;

/** What a parameter holds. A form needs one editor for each kind. */
public sealed interface ValueKind<T> {
    /**
     * Reads a JSON value.
     *
     * @throws TidelineException if it is not of this kind
     */
    T read(Object json);

    /** Any text. */
    record Text() implements ValueKind<String> {
        @Override
        public String read(Object json) {
            return JsonShapes.text(json);
        }
    }

    /** True or false. */
    record Flag() implements ValueKind<Boolean> {
        @Override
        public Boolean read(Object json) {
            return JsonShapes.flag(json);
        }
    }

    /** A whole number within inclusive bounds. */
    record Count(int least, int most) implements ValueKind<Integer> {
        @Override
        public Integer read(Object json) {
            if (json instanceof Number number) {
                int whole = number.intValue();
                if (whole == number.doubleValue() && whole >= least && whole <= most) {
                    return whole;
                }
            }
            throw JsonShapes.mismatch(json, "expected.count", least, most);
        }
    }

    /**
     * A duration, as milliseconds.
     *
     * @param least 1 for a positive one, 0, or {@code Long.MIN_VALUE} if it may be negative
     * @param wordForZero a word that may stand in place of a duration, and reads as 0
     * @param whenTrue the duration that {@code true} stands for, if this may be given as a switch
     */
    record Span(
            long least,
            @Nullable String wordForZero,
            @Nullable String whenTrue) implements ValueKind<Long> {
        public static final Span POSITIVE = new Span(1, null);
        public static final Span NOT_NEGATIVE = new Span(0, null);
        public static final Span SIGNED = new Span(Long.MIN_VALUE, null);

        public Span(long least, @Nullable String wordForZero) {
            this(least, wordForZero, null);
        }

        @Override
        public Long read(Object json) {
            String given = JsonShapes.text(json);
            String text = whenTrue != null && given.equalsIgnoreCase("true") ? whenTrue : given;
            if (text.equalsIgnoreCase(wordForZero)) {
                return 0L;
            }
            long millis = Durations.parse(text);
            if (millis < least) {
                throw JsonShapes.mismatch(json, "expected.span", Durations.format(least));
            }
            return millis;
        }
    }

    /** One of a few words, in whatever case it is given. */
    record Choice(List<String> options) implements ValueKind<String> {
        public static Choice of(String... options) {
            return new Choice(List.of(options));
        }

        @Override
        public String read(Object json) {
            String given = JsonShapes.text(json);
            return match(given)
                    .orElseThrow(() -> JsonShapes.TEXTS.error(
                            "choice.unknown", Hints.excerpt(given), Hints.nearest(given, options)));
        }

        Optional<String> match(String given) {
            return options.stream().filter(given.strip()::equalsIgnoreCase).findFirst();
        }
    }

    /** The name of a field of the node's input, or of a source's own rows. */
    record FieldName() implements ValueKind<String> {
        @Override
        public String read(Object json) {
            return JsonShapes.text(json);
        }
    }

    /** One field name, or a list of them. */
    record FieldNames() implements ValueKind<List<String>> {
        @Override
        public List<String> read(Object json) {
            List<?> names = json instanceof List<?> list ? list : List.of(json);
            if (names.isEmpty()) {
                throw JsonShapes.mismatch(json, "expected.fields");
            }
            return names.stream().map(JsonShapes::text).toList();
        }
    }

    /** The text of a SQL expression. */
    record Sql() implements ValueKind<String> {
        @Override
        public String read(Object json) {
            return JsonShapes.text(json);
        }
    }

    /** The text of a SQL query over the node's inputs. */
    record Query() implements ValueKind<String> {
        @Override
        public String read(Object json) {
            return JsonShapes.text(json);
        }
    }

    /** An ordered object of names to texts. */
    record Named(Entry entry, BiPredicate<String, String> isSecret) implements ValueKind<Map<String, String>> {
        public Named(Entry entry) {
            this(entry, (name, text) -> false);
        }

        /** What the texts are. */
        public enum Entry {
            EXPRESSION,
            AGGREGATE,
            TYPE,
            TEXT
        }

        @Override
        public Map<String, String> read(Object json) {
            Map<String, String> entries = new LinkedHashMap<>();
            JsonShapes.object(json).forEach((name, text) -> entries.put(name, JsonShapes.text(text)));
            return Collections.unmodifiableMap(entries);
        }

        /** With an empty text in the place of each that must never be stored. */
        public Map<String, @Nullable Object> withoutSecrets(Map<String, ? extends @Nullable Object> entries) {
            Map<String, @Nullable Object> kept = new LinkedHashMap<>();
            entries.forEach((name, text) -> kept.put(name, isSecret.test(name, String.valueOf(text)) ? "" : text));
            return Collections.unmodifiableMap(kept);
        }
    }

    /** A file's path, relative to the pipeline file, that the node reads or writes. */
    record File(boolean written) implements ValueKind<Path> {
        @Override
        public Path read(Object json) {
            String text = JsonShapes.text(json);
            if (text.isBlank()) {
                throw JsonShapes.mismatch(json, "expected.path");
            }
            try {
                return Path.of(text);
            } catch (InvalidPathException e) {
                throw JsonShapes.mismatch(json, "expected.path");
            }
        }
    }

    /** A list of objects: typed events. */
    record Rows() implements ValueKind<List<Map<String, @Nullable Object>>> {
        @Override
        public List<Map<String, @Nullable Object>> read(Object json) {
            return JsonShapes.list(json).stream().map(JsonShapes::object).toList();
        }
    }

    /** A list of plain values, as texts. */
    record Values() implements ValueKind<List<String>> {
        @Override
        public List<String> read(Object json) {
            return JsonShapes.list(json).stream().map(JsonShapes::text).toList();
        }
    }

    /** A list of objects, each with these properties. In the path of a fault, items count from 1. */
    record Items(List<Parameter<?>> parameters) implements ValueKind<List<Arguments>> {
        private static final int MOST = 100;

        @Override
        public List<Arguments> read(Object json) {
            List<?> items = JsonShapes.list(json);
            if (items.size() > MOST) {
                throw JsonShapes.mismatch(json, "expected.items", MOST);
            }
            return each(items, item -> {
                Arguments arguments = new Arguments(new PropertyTree(JsonShapes.object(item)));
                List<PropertyException> faults = arguments.faults(parameters);
                if (!faults.isEmpty()) {
                    throw faults.get(0);
                }
                return arguments;
            });
        }

        static <I extends @Nullable Object, R> List<R> each(List<I> items, Function<I, R> work) {
            return IntStream.range(0, items.size())
                    .mapToObj(index ->
                            PropertyException.within(String.valueOf(index + 1), () -> work.apply(items.get(index))))
                    .toList();
        }
    }
}
