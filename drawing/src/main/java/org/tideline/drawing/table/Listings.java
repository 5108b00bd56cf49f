package org.tideline.drawing.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.Mark;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.PortLog;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.Wording;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/** The tables of the node that is being looked at. */
public record Listings(Focus focus, Wording wording) {
    private static final Texts TEXTS = Texts.of(Listings.class);

    public Listing results() {
        NodeLog node = focus.judge();
        PortLog port = node.results();
        List<Listing.Heading> headings = new ArrayList<>();
        headings.add(clock(port));
        if (node.retracts()) {
            headings.add(Listing.Heading.plain(
                    TEXTS.text("column.op"), line -> port.row(line).change().symbol()));
        }
        headings.addAll(fields(port, port::row));
        if (node.hasWindows()) {
            headings.add(new Listing.Heading(TEXTS.text("column.firing"), false, line -> firing(node, line)));
        }
        return new Listing(headings, port.steps()::countUpTo, this::result, this::placeOf);
    }

    /** The results at these places, such as those that a changelog adds up to. */
    public Listing table(int[] places) {
        PortLog port = focus.judge().results();
        return new Listing(
                fields(port, line -> port.row(places[line])),
                step -> places.length,
                line -> result(places[line]),
                thing -> {
                    int place = placeOf(thing);
                    return IntStream.range(0, places.length)
                            .filter(line -> places[line] == place)
                            .findFirst()
                            .orElse(-1);
                });
    }

    /** The side output of a node that has one besides that for late rows. */
    public Optional<String> sidePort() {
        return focus.judge().planned().description().ports().stream()
                .filter(port -> !port.equals(Port.MAIN) && !port.equals(Port.LATE))
                .findFirst()
                .filter(port -> focus.judge().hasDeeds());
    }

    public Listing side() {
        return sidePort().map(this::side).orElse(Listing.EMPTY);
    }

    private Listing side(String name) {
        NodeLog node = focus.judge();
        PortLog port = node.port(name);
        List<Listing.Heading> headings =
                new ArrayList<>(List.of(clock(port), Listing.Heading.plain(TEXTS.text("column.output"), line -> name)));
        headings.addAll(fields(port, port::row));
        return new Listing(
                headings,
                port.steps()::countUpTo,
                line -> node.deeds().emissionOf(name, line),
                thing -> thing instanceof Deed deed && deed.is(Act.EMITTED, name) ? deed.place() : -1);
    }

    private Listing.Heading clock(PortLog port) {
        return Listing.Heading.plain(
                TEXTS.text("column.at"),
                line -> time(focus.judge().steps().clock(port.steps().getInt(line))));
    }

    private Optional<? extends Recorded> result(int place) {
        NodeLog node = focus.judge();
        if (isSink()) {
            return Optional.of(node.rows().get(place));
        }
        return node.hasWindows() || !node.hasDeeds()
                ? node.firings().ofResult(place)
                : node.deeds().emissionOf(Port.MAIN, place);
    }

    private int placeOf(Recorded thing) {
        if (thing instanceof Deed deed) {
            return deed.is(Act.EMITTED, Port.MAIN) ? deed.place() : -1;
        }
        return isSink() ? lineOfRow(thing, focus.judge()) : lineOfResult(thing);
    }

    private boolean isSink() {
        return focus.judge().planned().description().ports().isEmpty();
    }

    public Listing late() {
        RowLog rows = focus.dropper().rows();
        Column late = rows.tooLate();
        IntFunction<RecordedRow> row = line -> rows.get(late.getInt(line));
        List<Listing.Heading> headings = new ArrayList<>(times(row));
        headings.add(Listing.Heading.plain(
                TEXTS.text("column.watermark"), line -> time(row.apply(line).watermark())));
        headings.addAll(inputFields(rows, row));
        return new Listing(
                headings, step -> rows.tooLateUpTo(step).size(), line -> Optional.of(row.apply(line)), thing -> {
                    Range found = late.rangeOf(lineOfRow(thing, focus.dropper()));
                    return found.size() > 0 ? found.from() : -1;
                });
    }

    public Listing events() {
        RowLog rows = focus.node().rows();
        List<Listing.Heading> headings = new ArrayList<>(times(rows::get));
        headings.addAll(inputFields(rows, rows::get));
        if (focus.judge().hasWindows()) {
            headings.add(new Listing.Heading(TEXTS.text("column.fate"), false, line -> fate(rows.get(line))));
        }
        return new Listing(
                headings,
                rows.steps()::countUpTo,
                line -> Optional.of(focus.judged(rows.get(line))),
                thing -> lineOfRow(thing, focus.node()));
    }

    private List<Listing.Heading> times(IntFunction<RecordedRow> row) {
        return List.of(
                Listing.Heading.plain(
                        TEXTS.text("column.arrival"),
                        line -> time(row.apply(line).arrival())),
                Listing.Heading.plain(
                        TEXTS.text("column.time"), line -> time(row.apply(line).time())));
    }

    /** The fields of all inputs, but for those that only repeat the two times. */
    private List<Listing.Heading> inputFields(RowLog rows, IntFunction<RecordedRow> row) {
        Map<String, Listing.Heading> byTitle = new LinkedHashMap<>();
        for (PortLog port : rows.ports()) {
            fields(port, line -> row.apply(line).values())
                    .forEach(heading -> byTitle.putIfAbsent(heading.title(), heading));
        }
        byTitle.keySet().removeIf(name -> rows.size() > 0 && repeatsATime(rows, name));
        return List.copyOf(byTitle.values());
    }

    private static boolean repeatsATime(RowLog rows, String name) {
        return IntStream.of(0, rows.size() / 2, rows.size() - 1)
                .mapToObj(rows::get)
                .allMatch(row -> valueOf(row.values(), name) instanceof Instant time
                        && (time.toEpochMilli() == row.time() || time.toEpochMilli() == row.arrival()));
    }

    /** A field that the run never read is left out, and a window's start and end share a column. */
    private List<Listing.Heading> fields(PortLog port, IntFunction<Row> row) {
        List<Listing.Heading> headings = new ArrayList<>();
        Schema schema = port.schema();
        boolean windowed = schema.indexOf(WindowFields.START) >= 0 && schema.indexOf(WindowFields.END) >= 0;
        for (int index = 0; index < schema.size(); index++) {
            Field field = schema.field(index);
            IntFunction<String> text = line -> wording.value(valueOf(row.apply(line), field.name()));
            if (windowed && field.name().equals(WindowFields.START)) {
                headings.add(Listing.Heading.plain(TEXTS.text("column.window"), line -> window(row.apply(line))));
            } else if (!(windowed && field.name().equals(WindowFields.END)) && !isUnread(port, index)) {
                boolean numeric = field.type() == Type.Scalar.BIGINT || field.type() == Type.Scalar.DOUBLE;
                headings.add(
                        numeric
                                ? Listing.Heading.number(field.name(), text)
                                : Listing.Heading.plain(field.name(), text));
            }
        }
        return headings;
    }

    private boolean isUnread(PortLog port, int field) {
        return port.size() > 0
                && !port.hasValues(field)
                && !port.equals(focus.judge().hasWindows() ? focus.judge().results() : null);
    }

    private String window(Row row) {
        return valueOf(row, WindowFields.START) instanceof Instant start
                        && valueOf(row, WindowFields.END) instanceof Instant end
                ? wording.window(new Window(start.toEpochMilli(), end.toEpochMilli()))
                : wording.value(null);
    }

    private Listing.Cell fate(RecordedRow row) {
        Fate fate = focus.judged(row).fate();
        return row.at(focus.judge()).isEmpty()
                ? new Listing.Cell("", "")
                : new Listing.Cell(Mark.of(fate).title(), fate.name().toLowerCase(Locale.ROOT));
    }

    private static Listing.Cell firing(NodeLog node, int line) {
        return node.firings()
                .ofResult(line)
                .map(firing -> firing.kind().name().toLowerCase(Locale.ROOT))
                .map(kind -> new Listing.Cell(TEXTS.text("firing." + kind), "fired-" + kind))
                .orElse(new Listing.Cell("", ""));
    }

    private static int lineOfRow(Recorded thing, NodeLog node) {
        return thing instanceof RecordedRow row
                ? row.at(node).map(RecordedRow::index).orElse(-1)
                : -1;
    }

    private static int lineOfResult(Recorded thing) {
        return thing instanceof RecordedFiring firing && firing.places().size() > 0
                ? firing.places().to() - 1
                : -1;
    }

    private static @Nullable Object valueOf(Row row, String name) {
        int index = row.schema().indexOf(name);
        return index < 0 ? null : row.get(index);
    }

    private String time(long time) {
        return wording.times().brief(time);
    }
}
