package org.tideline.flink.operators;

import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.InvalidRow;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeFailure;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.simulator.flink.Links;
import org.tideline.simulator.flink.TapeEntry;
import org.tideline.simulator.kafka.RecordParser;
import org.tideline.simulator.kafka.Subscription;

/** Flink's Kafka source, with a watermark for each partition. Only the parsing of a record is Tideline's. */
final class KafkaSourceTranslation extends ReplayedSource {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        Links.Reading reading = node.links().readings().get(spec.id());
        if (reading == null) {
            return super.translate(node);
        }
        Planning planning = spec.planning();
        Subscription subscription =
                Subscription.of(planning.arguments(), node.links().folder(), planning.zone());
        Properties settings = new Properties();
        settings.putAll(subscription.topic().readerSettings(name -> Optional.ofNullable(System.getenv(name))));
        Port invalid = new Port(spec.id(), SourceParameters.INVALID);
        boolean diverts = node.plan().nodes().stream()
                .anyMatch(other -> other.node().inputs().contains(invalid));
        KafkaSource<TapeEntry> source = KafkaSource.<TapeEntry>builder()
                .setProperties(settings)
                .setTopics(subscription.name())
                .setStartingOffsets(startOf(subscription))
                .setBounded(OffsetsInitializer.latest())
                .setDeserializer(new Parsing(spec, reading, diverts))
                .build();
        DataStream<TapeEntry> parsed =
                node.environment().fromSource(source, watermarks(spec, node.properties()), spec.id());
        return node.ports(parsed.process(new Unpacking(spec), spec.type()));
    }

    private static OffsetsInitializer startOf(Subscription subscription) {
        if (subscription.startTime() == Subscription.EARLIEST) {
            return OffsetsInitializer.earliest();
        }
        return subscription.startTime() == Subscription.LATEST
                ? OffsetsInitializer.latest()
                : OffsetsInitializer.timestamp(subscription.startTime());
    }

    private static WatermarkStrategy<TapeEntry> watermarks(Spec spec, NodeProperties node) {
        Lazy.Recipe<WatermarkGenerator<Row>> rule = EventTimes.generator(spec, node);
        boolean eachEvent = node.millis("watermark.every") == 0;
        WatermarkStrategy<TapeEntry> strategy = WatermarkStrategy.<TapeEntry>forGenerator(
                        context -> new OfEvents(spec, rule.get(), eachEvent))
                .withTimestampAssigner((entry, ofRecord) -> entry.clock());
        long idleAfter = node.millis("watermark.idleAfter");
        return idleAfter == 0 ? strategy : strategy.withIdleness(Duration.ofMillis(idleAfter));
    }

    private static boolean isEvent(TapeEntry entry) {
        return ((TapeEntry.Event) entry).port().equals(Port.MAIN);
    }

    private static Row rowOf(TapeEntry entry, Spec spec) {
        TapeEntry.Event event = (TapeEntry.Event) entry;
        return Rows.fromBytes(event.row(), spec.output(event.port()));
    }

    /** A source has one output, so events and invalid rows leave it packed, each with its event time. */
    private static final class Parsing implements KafkaRecordDeserializationSchema<TapeEntry> {
        private final Spec spec;
        private final boolean diverts;
        private final Lazy<RecordParser> parser;

        Parsing(Spec spec, Links.Reading reading, boolean diverts) {
            this.spec = spec;
            this.diverts = diverts;
            parser = new Lazy<>(() -> {
                BitSet wanted = new BitSet();
                reading.wanted().forEach(wanted::set);
                return new RecordParser(spec.planning(), reading.example(), wanted);
            });
        }

        @Override
        public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<TapeEntry> out) {
            Arrival arrival = parser.get().parse(record, System.currentTimeMillis());
            if (arrival instanceof Arrival.Event event) {
                out.collect(packed(Port.MAIN, event.row()));
            } else if (arrival instanceof Arrival.Invalid invalid) {
                if (!diverts) {
                    Message place = parser.get().describe(invalid.place());
                    throw new NodeFailure(spec.id(), InvalidRow.unwired(spec.id(), place, invalid.reason()));
                }
                out.collect(packed(
                        SourceParameters.INVALID, InvalidRow.asRow(record.offset(), invalid.reason(), invalid.text())));
            }
        }

        @Override
        public TypeInformation<TapeEntry> getProducedType() {
            return CodedType.TAPE_ENTRIES;
        }

        private TapeEntry packed(String port, Row row) {
            return new TapeEntry.Event(row.time(), spec.id(), port, Rows.toBytes(row));
        }
    }

    private record OfEvents(Spec spec, WatermarkGenerator<Row> rule, boolean eachEvent)
            implements WatermarkGenerator<TapeEntry> {
        @Override
        public void onEvent(TapeEntry entry, long time, WatermarkOutput out) {
            if (isEvent(entry)) {
                rule.onEvent(rowOf(entry, spec), time, out);
                if (eachEvent) {
                    rule.onPeriodicEmit(out);
                }
            }
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput out) {
            rule.onPeriodicEmit(out);
        }
    }

    private static final class Unpacking extends ProcessFunction<TapeEntry, Row> {
        private final Spec spec;

        Unpacking(Spec spec) {
            this.spec = spec;
        }

        @Override
        public void processElement(TapeEntry entry, Context context, Collector<Row> out) {
            if (isEvent(entry)) {
                out.collect(rowOf(entry, spec));
            } else {
                context.output(spec.tag(SourceParameters.INVALID), rowOf(entry, spec));
            }
        }
    }
}
