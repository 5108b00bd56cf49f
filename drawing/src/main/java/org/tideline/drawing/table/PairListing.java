package org.tideline.drawing.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Wording;

/**
 * The results of two runs side by side, with those that differ marked.
 *
 * @param withBatch whether the pinned run is the batch answer to the other
 */
public record PairListing(List<Comparison.Pair> pairs, Wording wording, boolean withBatch) {
    private static final Texts TEXTS = Texts.of(PairListing.class);

    public Listing listing() {

        List<Listing.Heading> headings = new ArrayList<>();
        headings.add(new Listing.Heading(
                "", false, line -> marked(pairs.get(line), pairs.get(line).differs() ? "≠" : "")));
        if (!pairs.isEmpty() && pairs.get(0).either().firing().isPresent()) {
            IntFunction<Optional<RecordedWindow>> window =
                    line -> pairs.get(line).either().firing().map(RecordedFiring::window);
            headings.add(Listing.Heading.plain(
                    TEXTS.text("column.key"),
                    line -> window.apply(line)
                            .map(own -> wording.key(own.key()))
                            .orElse("")));
            headings.add(Listing.Heading.plain(
                    TEXTS.text("column.window"),
                    line -> window.apply(line)
                            .map(own -> wording.window(own.span()))
                            .orElse("")));
        }
        headings.add(new Listing.Heading(
                TEXTS.text(withBatch ? "column.batch" : "column.pinned"),
                true,
                line -> marked(pairs.get(line), value(pairs.get(line).pinned()))));
        headings.add(new Listing.Heading(
                TEXTS.text(withBatch ? "column.stream" : "column.current"),
                true,
                line -> marked(pairs.get(line), value(pairs.get(line).current()))));
        headings.add(Listing.Heading.plain(TEXTS.text("column.at"), line -> times(pairs.get(line))));
        IntFunction<Optional<? extends Recorded>> firing =
                line -> Optional.ofNullable(pairs.get(line).current()).flatMap(Comparison.Result::firing);
        return new Listing(
                headings,
                step -> pairs.size(),
                firing,
                thing -> IntStream.range(0, pairs.size())
                        .filter(line -> firing.apply(line).filter(thing::equals).isPresent())
                        .findFirst()
                        .orElse(-1));
    }

    private String value(Comparison.@Nullable Result result) {

        return result == null
                ? "–"
                : result.firing()
                        .map(wording::result)
                        .orElseGet(() -> wording.value(result.row().values()));
    }

    private String times(Comparison.Pair pair) {
        return Stream.of(pair.pinned(), pair.current())
                .filter(Objects::nonNull)
                .map(result -> wording.times().brief(result.clock()))
                .distinct()
                .collect(Collectors.joining(" → "));
    }

    private static Listing.Cell marked(Comparison.Pair pair, String text) {
        return new Listing.Cell(text, pair.differs() ? "differs" : "");
    }
}
