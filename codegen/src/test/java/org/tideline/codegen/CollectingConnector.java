package org.tideline.codegen;

import java.io.Serializable;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.sink.SinkV2Provider;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.types.DataType;
import org.apache.flink.types.Row;

/** Stands in for Flink SQL's print connector, and keeps each table's rows with their types. */
public final class CollectingConnector implements DynamicTableSinkFactory {
    static final String NAME = "collecting";
    static final Map<String, Queue<Row>> ROWS = new ConcurrentHashMap<>();

    @Override
    public DynamicTableSink createDynamicTableSink(Context context) {
        return new Table(context.getObjectIdentifier().getObjectName(), context.getPhysicalRowDataType());
    }

    @Override
    public String factoryIdentifier() {
        return NAME;
    }

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Set.of();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Set.of();
    }

    private record Table(String name, DataType type) implements DynamicTableSink {
        @Override
        public ChangelogMode getChangelogMode(ChangelogMode requested) {
            return ChangelogMode.all();
        }

        @Override
        public SinkRuntimeProvider getSinkRuntimeProvider(DynamicTableSink.Context context) {
            Writer writer = new Writer(name, context.createDataStructureConverter(type));
            return SinkV2Provider.of((Sink<RowData>) start -> writer);
        }

        @Override
        public DynamicTableSink copy() {
            return this;
        }

        @Override
        public String asSummaryString() {
            return NAME;
        }
    }

    private record Writer(String name, DynamicTableSink.DataStructureConverter converter)
            implements SinkWriter<RowData>, Serializable {
        @Override
        public void write(RowData row, SinkWriter.Context context) {
            ROWS.computeIfAbsent(name, table -> new ConcurrentLinkedQueue<>()).add((Row) converter.toExternal(row));
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {}
    }
}
