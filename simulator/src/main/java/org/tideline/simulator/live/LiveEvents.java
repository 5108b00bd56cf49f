package org.tideline.simulator.live;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.source.Feed;
import org.tideline.engine.source.LiveData;
import org.tideline.engine.source.Place;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.LineRules;
import org.tideline.simulator.tape.HeldTape;
import org.tideline.simulator.tape.Tape;
import org.tideline.simulator.tape.TapeFile;
import org.tideline.simulator.tape.Tapes;

/** A live source's events as they were known when a pipeline was planned. */
public final class LiveEvents implements LiveData {
    private static final Texts TEXTS = Texts.of(LiveEvents.class);

    private final Endpoint endpoint;
    private final RecordFormat format;
    private final Tape tape;
    private final boolean sample;
    private final boolean ownArrivals;
    private final String example;
    private final LineRules rules;
    private final SourceData described;

    /** Without any input that was {@link #received}, the source shows its sample events. */
    public LiveEvents(Planning node, Endpoint endpoint, RecordFormat format, Optional<Tape> received) {
        this.endpoint = endpoint;
        this.format = format;
        sample = received.isEmpty();
        tape = received.orElseGet(() -> HeldTape.ofSample(LiveParameters.sampleLines(node.arguments())));
        TimeFields times = SourceParameters.timeFields(node);
        ownArrivals = !times.arrivalTime().isEmpty();
        // A run that had only declared fields recorded no example, which is of no use to a node that declares none.
        boolean declares = !DeclaredColumns.in(node.arguments()).isEmpty();
        Function<Tape, Optional<String>> exampleOf = from ->
                from.example().filter(lines -> declares || !lines.isEmpty()).or(from::firstLines);
        example = format.example(
                () -> received.flatMap(exampleOf).or(() -> recordingOf(node).flatMap(exampleOf)));

        rules = new LineRules(example, endpoint.origin(), format::survey, format.declared(), times);
        described = rules.described();
    }

    /** The input that stands in for a connection: one that was handed to the simulator, or the node's recording. */
    public static Optional<Tape> received(Planning node, Tapes tapes) {
        if (node.arguments().get(LiveParameters.REPLAY) && recordingOf(node).isEmpty()) {
            throw new PropertyException(LiveParameters.REPLAY.path(), TEXTS.message("replay.nothing"));
        }
        return tapes.of(node.id()).or(() -> recordingOf(node));
    }

    public static Blueprint plan(Planning node, Endpoint endpoint, RecordFormat format, Optional<Tape> received) {
        return SourceParameters.plan(node, new LiveEvents(node, endpoint, format, received));
    }

    /** Whether this fault says that a source has no fields yet, which a recording would give it. */
    public static boolean asksForFields(Message fault) {
        return fault.key().equals("noFields");
    }

    /** What a recording of this source must hold for its replay to have the same fields. */
    public String example() {
        return example;
    }

    /** The first of the example's lines that are JSON objects, as a node's sample events would hold them. */
    public List<Object> exampleEvents(int most) {
        return example.lines().flatMap(LiveEvents::objectIn).limit(most).toList();
    }

    /** Whether a field says when events arrive, so that the wall clock does not. */
    public boolean hasOwnArrivals() {
        return ownArrivals;
    }

    /** Whether these are the node's sample events, or none, and not input that was ever received. */
    public boolean isSample() {
        return sample;
    }

    @Override
    public Feed feed(BitSet wanted) {
        return new TapeFeed(tape.open(), rules, format, wanted, ownArrivals);
    }

    @Override
    public boolean hasPartitions() {
        return format.hasPartitions();
    }

    @Override
    public Message describe(Place place) {
        return hasPartitions() && !sample
                ? TEXTS.message("record", origin(), place.partition(), place.offset())
                : describeLine(place.offset());
    }

    @Override
    public Schema schema() {
        return described.schema();
    }

    @Override
    public TimeStyle timeStyle() {
        return sample || (ownArrivals && rules.hasSeenValues()) ? described.timeStyle() : TimeStyle.DATE_TIME;
    }

    @Override
    public Message origin() {
        return sample ? TEXTS.message("sample", endpoint.origin()) : endpoint.origin();
    }

    @Override
    public Optional<Path> file() {
        return tape.file();
    }

    @Override
    public List<Message> findings() {
        return described.findings();
    }

    @Override
    public Map<String, Object> foundProperties() {
        return described.foundProperties();
    }

    /** The types never widen, so there is nothing to learn. */
    @Override
    public void settle(BitSet wanted) {}

    private static Stream<Object> objectIn(String line) {
        try {
            return Stream.ofNullable(PipelineReader.parseValue(line)).filter(Map.class::isInstance);
        } catch (TidelineException notJson) {
            return Stream.empty();
        }
    }

    private static Optional<Tape> recordingOf(Planning node) {
        return node.arguments().find(LiveParameters.RECORDING).map(path -> {
            Tape file = new TapeFile(node.resolve(path));
            return PropertyException.blame(LiveParameters.RECORDING.path(), () -> {
                file.open().close();
                return file;
            });
        });
    }
}
