package org.tideline.simulator.times;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.TimeStyle;

/** How the times of one field are spelled: as its format says, and otherwise as its first values show. */
public final class TimeSpelling {
    private static final Texts TEXTS = Texts.of(TimeSpelling.class);

    private static final int MOST_VALUES_EXAMINED = 200;
    private static final Predicate<String> DAY_COUNT =
            Pattern.compile("\\d{5}[.,]\\d{5,}").asPredicate();

    private final ZoneId zone;
    private @Nullable EpochUnit unit;
    private @Nullable EpochUnit foundUnit;
    private @Nullable DateOrder order;
    private @Nullable TimePattern pattern;
    private TimeStyle style = TimeStyle.ELAPSED;
    private boolean needsDate;
    private boolean local;

    /**
     * @param format null to work it out
     * @param values the field's first values
     * @throws TidelineException if the format is wrong, or one is needed
     */
    public TimeSpelling(@Nullable String format, List<String> values, ZoneId zone) {
        this.zone = zone;
        if (format != null) {
            unit = EpochUnit.named(format);
            order = DateOrder.named(format);
            pattern = unit == null && order == null ? new TimePattern(format) : null;
        }
        if (pattern == null && order == null) {
            order = orderOf(values);
        }
        if (pattern == null && unit == null) {
            findUnit(values);
        }
        examine(values.subList(0, Math.min(values.size(), MOST_VALUES_EXAMINED)));
    }

    public TimeStyle style() {
        return style;
    }

    /** The format that fixes what was worked out, if anything had to be. */
    public Optional<String> foundFormat() {
        return order != null
                ? Optional.of(order.format())
                : Optional.ofNullable(foundUnit).map(EpochUnit::format);
    }

    /** Whether the times have no offset, so that the pipeline's zone decides. */
    public boolean isLocal() {
        return local;
    }

    public static Message describe(String foundFormat, String field) {
        return TEXTS.message("found." + foundFormat, field);
    }

    ZoneId zone() {
        return zone;
    }

    /** Null if the field is not one of numbers. */
    @Nullable
    EpochUnit unit() {
        return unit;
    }

    @Nullable
    DateOrder order() {
        return order;
    }

    @Nullable
    TimePattern pattern() {
        return pattern;
    }

    /** Among dates, a bare time of day has lost its date and is not one in 1970. */
    boolean needsDate() {
        return needsDate;
    }

    private static @Nullable DateOrder orderOf(List<String> values) {
        CalendarScanner scanner = new CalendarScanner();
        Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
        String doubtful = null;
        for (String value : values) {
            String text = TimeReader.bare(value);
            if (scanner.scan(text.toCharArray(), 0, text.length()) && scanner.isInterchangeable()) {
                DateOrder evident = scanner.evidentOrder();
                if (evident != null) {
                    shown.add(evident);
                } else if (doubtful == null && scanner.day() != scanner.month()) {
                    doubtful = text;
                }
            }
        }
        if (shown.size() != 1 && doubtful != null) {
            throw TimeReader.dayOrMonth(doubtful);
        }
        return shown.size() == 1 ? shown.iterator().next() : null;
    }

    /** The first value that is a time at all decides. */
    private void findUnit(List<String> values) {
        CalendarScanner scanner = new CalendarScanner();
        for (String value : values) {
            String text = TimeReader.bare(value);
            if (scanner.scan(text.toCharArray(), 0, text.length())) {
                return;
            }
            BigDecimal number = TimeReader.numberIn(text);
            if (number != null) {
                // The first may be a round hour, which has few decimals.
                if (values.stream().anyMatch(DAY_COUNT) && number.precision() - number.scale() == 5) {
                    throw TEXTS.error("time.spreadsheetDays", text);
                }
                unit = requireNonNullElse(EpochUnit.evidentFrom(number), EpochUnit.MILLISECONDS);
                foundUnit = unit;
                return;
            }
        }
        unit = EpochUnit.MILLISECONDS;
    }

    private void examine(List<String> values) {
        TimeReader reader = new TimeReader(this);
        int datedLead = 0;
        for (String value : values) {
            try {
                reader.read(value);
                TimeStyle seen = reader.lastStyle();
                style = seen.compareTo(style) > 0 ? seen : style;
                datedLead += seen == TimeStyle.DATE_TIME ? 1 : -1;
                local |= reader.lastWasLocal();
            } catch (TidelineException unreadable) {
                // Its row is reported when it is read.
            }
        }
        needsDate = datedLead > 0;
    }
}
