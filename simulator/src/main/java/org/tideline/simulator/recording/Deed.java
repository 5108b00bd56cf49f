package org.tideline.simulator.recording;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/**
 * One thing that a node did with a row, a timer, a value or a partial match. A deed that starts something which lasts
 * is linked to the deed that ends it, so what stands at any step is known without playing up to it.
 */
public record Deed(NodeLog node, int index) implements Recorded {
    private static final List<Act> ACTS = List.of(Act.values());

    public Act act() {
        return ACTS.get(log().acts.getInt(index));
    }

    @Override
    public int step() {
        return log().steps().getInt(index);
    }

    public long clock() {
        return node.steps().clock(step());
    }

    @Override
    public Object key() {
        return node.steps().key(keyId());
    }

    public int keyId() {
        return log().keyIds.getInt(index);
    }

    /**
     * The trace's {@code TimerKind}, {@code Holding}, {@code Release}, {@code Drop} or {@code MatchEnd}; or the name of
     * a value, a pattern's step or a port. It is an empty text where there is none.
     */
    public Object detail() {
        return log().detailOf(index);
    }

    public boolean is(Act act, Object detail) {
        return act() == act && detail().equals(detail);
    }

    /** The row that was received, held, let go, dropped or used, or that made a match grow or end. */
    public Optional<RecordedRow> row() {
        return log().hasRows.get(index) == 0
                ? Optional.empty()
                : Optional.of(node.rows().get(log().rows.getInt(index)));
    }

    /** What a timer waits for. */
    public long time() {
        return log().times.get(index);
    }

    /** For a held row, the times that it matches or the window in which it is ranked. */
    public Optional<Window> interval() {
        long length = log().lengths.get(index);
        return length == 0 ? Optional.empty() : Optional.of(new Window(time(), time() + length));
    }

    /** What a state value became. */
    public @Nullable Object value() {
        return log().values.get(place());
    }

    /** Where an emitted row stands in its port. */
    public int place() {
        return log().places.getInt(index);
    }

    /** The row that was emitted. */
    public Row output() {
        return node.port(detail().toString()).row(place());
    }

    /** What the node was working on: a row's arrival, the end of a row's wait, or a timer's firing. */
    public Optional<Deed> cause() {
        return back(log().causes);
    }

    /** The deeds that have this one as their cause. */
    public List<Deed> effects() {
        int end = index + 1;
        while (end < log().size() && log().causes.get(end) == end - index) {
            end++;
        }
        return new Range(index + 1, end).map(log()::get);
    }

    /** What it carries on or ends: a timer's last setting, a row's holding, a match's parent, a retracted row. */
    public Optional<Deed> origin() {
        return back(log().origins);
    }

    /** Itself and its origins, newest first. */
    public Stream<Deed> lineage() {
        return chain(Deed::origin);
    }

    /** The deed that ended it or took its place, if that had happened when this step was over. */
    public Optional<Deed> ending(int step) {
        int ending = log().endings.get(index);
        return ending < 0 ? Optional.empty() : Optional.of(log().get(ending)).filter(deed -> deed.step() <= step);
    }

    /** What had become of it when this step was over: the last of its endings, or else itself. */
    public Deed asOf(int step) {
        return chain(deed -> deed.ending(step)).reduce(this, (earlier, later) -> later);
    }

    /** The rows that an emitted row was made of, if the node named any. */
    public List<RecordedRow> used() {
        return new Range(firstUse(), index).map(use -> log().get(use).row().orElseThrow());
    }

    /** For an emitted row, the end of the partial match that it is. */
    public Optional<Deed> match() {
        return Optional.of(log().get(Math.max(0, firstUse() - 1))).filter(deed -> deed.act() == Act.MATCH_ENDED);
    }

    /** For a use, or the end of a match that gives a row: the deed that emits the row. */
    public Optional<Deed> emission() {
        return IntStream.range(index + 1, log().size())
                .mapToObj(log()::get)
                .dropWhile(deed -> deed.act() == Act.USED)
                .findFirst()
                .filter(deed -> deed.act() == Act.EMITTED);
    }

    /** For a match, the deeds by which it took its rows, in order. */
    public List<Deed> takings() {
        return lineage()
                .filter(deed -> deed.act() == Act.MATCH_GREW && !deed.detail().equals(""))
                .sorted(Comparator.comparingInt(Deed::index))
                .toList();
    }

    /** The key's deeds before this one, newest first. */
    public Stream<Deed> earlierOfKey() {
        int keyId = keyId();
        return IntStream.iterate(index - 1, earlier -> earlier >= 0, earlier -> earlier - 1)
                .filter(earlier -> log().keyIds.get(earlier) == keyId)
                .mapToObj(log()::get);
    }

    /** Whether nothing had ended it when that deed was done. */
    public boolean standsAt(Deed other) {
        return ending(Steps.NEVER).filter(end -> end.index <= other.index).isEmpty();
    }

    @Override
    public Optional<Deed> in(Recording other) {
        return other.node(node.id())
                .filter(same -> index < same.deeds().size())
                .map(same -> same.deeds().get(index))
                .filter(deed -> deed.is(act(), detail()) && deed.key().equals(key()));
    }

    /** For a match, the timer that was set when its first row was taken. */
    public Optional<Deed> deadline() {
        return takings().get(0).cause().stream()
                .flatMap(turn -> turn.effects().stream())
                .filter(effect -> effect.act() == Act.TIMER_SET)
                .findFirst();
    }

    private int firstUse() {
        int first = index;
        while (first > 0 && log().get(first - 1).act() == Act.USED) {
            first--;
        }
        return first;
    }

    private Stream<Deed> chain(Function<Deed, Optional<Deed>> next) {
        return Stream.iterate(Optional.of(this), Optional::isPresent, deed -> deed.flatMap(next))
                .map(Optional::orElseThrow);
    }

    private Optional<Deed> back(Column distances) {
        int distance = distances.getInt(index);
        return distance == 0 ? Optional.empty() : Optional.of(log().get(index - distance));
    }

    private DeedLog log() {
        return node.deeds();
    }
}
