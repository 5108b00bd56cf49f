package org.tideline.simulator.importing;

import java.time.ZoneId;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Type;

/** Guesses from names and first values which fields hold the times, the partition and the key. */
final class RoleGuesser {
    private static final String PLAIN_TIME = "(^| )(event ?time|timestamp|ts|time|datetime|date time|事件时间|时间)$";
    private static final String EVENT_WORDS = "event|detect|occur|creat|origin|sent|measur|事件|发生";
    private static final String KEY_WORDS = "user|customer|device|sensor|account|host|\\bkey$|^k$|用户|设备";
    private static final String PARTITION_NAME = "^ ?(kafka )?(partition( id)?|分区)$";
    private static final Predicate<String> PARTITION_NUMBER =
            Pattern.compile("\\d{1,3}").asMatchPredicate();
    private static final Predicate<String> IDENTIFIER =
            Pattern.compile("[\\p{L}\\p{N}_.@:-]{1,40}").asMatchPredicate();
    /** About as many keys as a timeline shows well. */
    private static final double GOOD_KEY_COUNT = 12;

    private final FileSample sample;
    private final List<TimeColumn> columns;
    private final long mostDistinct;

    RoleGuesser(FileSample sample, ZoneId zone) {
        this.sample = sample;
        columns = TimeColumn.allIn(sample, zone);
        mostDistinct = columns.stream().mapToLong(TimeColumn::distinct).max().orElse(0);
    }

    List<String> eventTime() {
        long earliest = columns.stream()
                .filter(this::varies)
                .mapToLong(TimeColumn::median)
                .min()
                .orElse(0);
        return best(columns.stream(), column -> {
                    String name = column.name();
                    return (FileSample.isNamed(name, PLAIN_TIME) ? 2 : 0)
                            + (FileSample.isNamed(name, EVENT_WORDS) ? 1 : 0)
                            + (FileSample.isNamed(name, TimeColumn.ARRIVAL_WORDS) ? -4 : 0)
                            + (varies(column) ? 0 : -2)
                            + (varies(column) && column.median() == earliest ? 1.5 : 0);
                })
                .map(column -> column.fields)
                .orElse(List.of());
    }

    /** A file that is newest first has no order of arrival to show, so its events are replayed by their own times. */
    List<String> arrivalTime(List<String> eventTime) {
        TimeColumn event = columns.stream()
                .filter(column -> Field.loose(column.name()).equals(Field.loose(String.join(" ", eventTime))))
                .findFirst()
                .orElse(null);
        if (event == null) {
            return List.of();
        }
        ToDoubleFunction<TimeColumn> score =
                column -> (FileSample.isNamed(column.name(), TimeColumn.ARRIVAL_WORDS) ? 2 : 0)
                        + (column.rises() && !event.rises() ? 1 : 0);
        return best(
                        columns.stream()
                                .filter(column ->
                                        varies(column) && column.follows(event) && score.applyAsDouble(column) > 0),
                        score)
                .map(column -> column.fields)
                .orElse(event.falls() ? eventTime : List.of());
    }

    /** Only numbers such as Kafka's: a partition that is a date would hold the watermark back until its day begins. */
    Optional<String> partition() {
        return sample.fields().stream()
                .filter(name -> FileSample.isNamed(name, PARTITION_NAME))
                .filter(name -> sample.texts(name).stream().allMatch(PARTITION_NUMBER))
                .filter(name -> sample.texts(name).stream().distinct().count() > 1)
                .findFirst();
    }

    Optional<String> key(Collection<String> taken) {
        Set<String> times =
                columns.stream().flatMap(column -> column.fields.stream()).collect(Collectors.toSet());
        Map<String, Double> scores = new LinkedHashMap<>();
        sample.fields().stream()
                .filter(name -> !times.contains(name) && !taken.contains(name))
                .forEach(name -> scores.put(name, asKey(name)));
        return best(scores.entrySet().stream().filter(score -> score.getValue() > 0), Map.Entry::getValue)
                .map(Map.Entry::getKey);
    }

    /** Positive if the field could be the key, and the higher the likelier. */
    private double asKey(String name) {
        Type type = FieldPath.require(sample.schema(), name).type();
        List<String> texts = sample.texts(name);
        long distinct = texts.stream().distinct().count();
        boolean named = FileSample.isNamed(name, KEY_WORDS);
        boolean repeats = distinct * 3 <= texts.size() * 2L;
        boolean fits = type == Type.Scalar.STRING
                || (type == Type.Scalar.BIGINT && (named || FileSample.isNamed(name, "\\bid$")));
        if (!fits || distinct < 2 || !(named || repeats)) {
            return 0;
        }
        return (named ? 4 : 0)
                + (texts.stream().allMatch(IDENTIFIER) ? 2 : 0)
                + 1 / (1 + Math.abs(Math.log(distinct / GOOD_KEY_COUNT)));
    }

    /** A time that many rows share, such as that of a clock's last setting, is not the events' own. */
    private boolean varies(TimeColumn column) {
        return column.distinct() * 10 >= mostDistinct;
    }

    /** The first of the best. */
    private static <T> Optional<T> best(Stream<T> candidates, ToDoubleFunction<T> score) {
        return candidates.reduce(
                (first, next) -> score.applyAsDouble(next) > score.applyAsDouble(first) ? next : first);
    }
}
