package org.tideline.flink.operators;

import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.tideline.engine.data.Row;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.simulator.kafka.RecordMaker;
import org.tideline.simulator.kafka.Topic;

/** Flink's Kafka sink, at least once. Only the making of a record from a row is Tideline's. */
final class KafkaSinkTranslation extends SinkTranslation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        if (!node.links().has(spec.id())) {
            return super.translate(node);
        }
        Topic topic = Topic.of(spec.planning().arguments(), node.links().folder());
        Properties settings = new Properties();
        settings.putAll(topic.writerSettings(name -> Optional.ofNullable(System.getenv(name))));
        node.input()
                .sinkTo(KafkaSink.<Row>builder()
                        .setKafkaProducerConfig(settings)
                        .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
                        .setRecordSerializer(recordsOf(spec, topic.name()))
                        .build())
                .name(spec.id())
                .setParallelism(node.input().getParallelism());
        return port -> node.input();
    }

    private static KafkaRecordSerializationSchema<Row> recordsOf(Spec spec, String topic) {
        Lazy<RecordMaker> lazy = new Lazy<>(() -> new RecordMaker(
                spec.planning().arguments(), spec.input(0), spec.planning().zone()));
        return (row, context, time) -> {
            RecordMaker parts = lazy.get();
            return new ProducerRecord<>(topic, null, parts.timestamp(row), parts.key(row), parts.value(row));
        };
    }
}
