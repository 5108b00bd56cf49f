package org.tideline.simulator.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeDisplay;

/** An inspection in sentences. */
public record InspectionText(Inspection found, TimeDisplay times) {
    private static final Texts TEXTS = Texts.of(InspectionText.class);

    public List<Message> sentences() {
        List<Message> sentences = new ArrayList<>();
        sentences.add(
                found.rows() == 0
                        ? TEXTS.message("rows.none")
                        : TEXTS.message(
                                "rows",
                                found.rows(),
                                times.full(found.first()),
                                times.full(found.last()),
                                Durations.spell(found.last() - found.first())));
        if (found.invalidRows() > 0) {
            sentences.add(TEXTS.message("invalid", found.invalidRows()));
        }
        if (found.rows() > 0) {
            sentences.add(disorder());
            Optional.ofNullable(found.keys()).map(this::keys).ifPresent(sentences::add);
        }
        found.gaps().stream().findFirst().map(this::gap).ifPresent(sentences::add);
        if (found.outlierCount() > 0) {
            Inspection.Outlier first = found.outliers().get(0);
            sentences.add(TEXTS.message(
                    "outliers",
                    found.outlierCount(),
                    found.outliers().stream()
                            .map(outlier -> Long.toString(outlier.line()))
                            .collect(Collectors.joining(", ")),
                    times.full(first.time()),
                    times.full(first.newestAround())));
        }
        return sentences;
    }

    public static Message nameOf(Inspection.Bucket bucket) {
        if (bucket.upToMillis() == 0 || bucket.upToMillis() == Long.MAX_VALUE) {
            return TEXTS.message(bucket.upToMillis() == 0 ? "bucket.none" : "bucket.more");
        }
        return TEXTS.message("bucket", Durations.spell(bucket.upToMillis()));
    }

    private Message disorder() {
        Message where = TEXTS.message("where", found.partitions());
        return found.outOfOrder() == 0
                ? TEXTS.message("inOrder", where)
                : TEXTS.message(
                        "outOfOrder",
                        found.outOfOrder(),
                        (double) found.outOfOrder() / found.rows(),
                        Durations.spell(found.maxLagMillis()),
                        where);
    }

    private Message keys(Inspection.KeySpread keys) {
        Inspection.KeyCount busiest = keys.busiest().get(0);
        double share = (double) busiest.rows() / found.rows();
        return TEXTS.message(
                keys.complete() ? "keys" : "keys.tooMany",
                keys.distinct(),
                Hints.excerpt(times.value(busiest.key())),
                share,
                share * keys.distinct());
    }

    private Message gap(Inspection.Gap gap) {
        return TEXTS.message("gap", Durations.spell(gap.millis()), times.full(gap.from()), Long.toString(gap.line()));
    }
}
