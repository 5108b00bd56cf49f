package org.tideline.simulator.kafka;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.Feed;
import org.tideline.engine.source.LiveData;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.Message;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.tape.Conveyor;
import org.tideline.simulator.tape.Round;

/** Makes events of a topic's records by the rules of its source, for another engine that fetches them. For one thread. */
public final class RecordParser {
    private final Conveyor records;
    private final LiveData events;
    private final Feed feed;

    /** The node is a {@code kafka-source}; see {@link LiveEvents#example} for the example. */
    public RecordParser(Planning node, String example, BitSet wanted) {
        records = new Conveyor();
        TopicRecords format = TopicRecords.of(node).showing(example);
        events = new LiveEvents(
                node, Subscription.of(node.arguments(), node.folder(), node.zone()), format, Optional.of(records));
        feed = events.feed(wanted);
    }

    /** An event or an invalid row, which arrives at this time. */
    public Arrival parse(ConsumerRecord<byte[], byte[]> record, long at) {
        records.accept(Round.of(at, TopicReader.entryOf(record)));
        return requireNonNull(feed.next());
    }

    public Message describe(Place place) {
        return events.describe(place);
    }
}
