package org.tideline.flink.node;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Message;
import org.tideline.flink.data.CodedType;
import org.tideline.simulator.flink.Caveat;
import org.tideline.simulator.flink.Links;
import org.tideline.simulator.flink.TapeEntry;

/** One node while it is translated: its properties, the streams that enter it, and ways to add its operators. */
public final class Site {
    private final PlannedNode planned;
    private final Plan plan;
    private final Links links;
    private final Spec spec;
    private final List<DataStream<Row>> inputs;
    private final DataStream<TapeEntry> tape;
    private final Consumer<DataStream<byte[]>> replies;
    private final boolean onReplayClock;
    private final List<Caveat> caveats = new ArrayList<>();

    public Site(
            PlannedNode planned,
            Plan plan,
            Links links,
            List<DataStream<Row>> inputs,
            DataStream<TapeEntry> tape,
            Consumer<DataStream<byte[]>> replies,
            boolean onReplayClock) {
        this.planned = planned;
        this.plan = plan;
        this.links = links;
        this.inputs = inputs;
        this.tape = tape;
        this.replies = replies;
        this.onReplayClock = onReplayClock;
        spec = new Spec(planned, plan.settings().zone());
    }

    public Spec spec() {
        return spec;
    }

    public Plan plan() {
        return plan;
    }

    public Links links() {
        return links;
    }

    public NodeProperties properties() {
        return NodeProperties.of(planned);
    }

    public StreamExecutionEnvironment environment() {
        return tape.getExecutionEnvironment();
    }

    /** All that the sources sent, in the order of the replay. */
    public DataStream<TapeEntry> tape() {
        return tape;
    }

    /** Whether Flink's processing time is the replay clock. */
    public boolean onReplayClock() {
        return onReplayClock;
    }

    public List<DataStream<Row>> inputs() {
        return inputs;
    }

    public DataStream<Row> input() {
        return inputs.get(0);
    }

    /** An input by its key, with the rows' times as Flink's timestamps. Rows without a key all have the same. */
    public KeyedStream<Row, List<?>> keyed(int input) {
        return stamped(inputs.get(input), Row::time).keyBy(key(input), CodedType.KEYS);
    }

    public KeySelector<Row, List<?>> key(int input) {
        return new KeyOfRows(spec, input);
    }

    /** The rows, with these times as Flink's timestamps. */
    public DataStream<Row> stamped(DataStream<Row> rows, Timestamps.Rule time) {
        return beside(rows, rows.transform("timestamps", rows.getType(), new Timestamps(time)));
    }

    /** Names an operator that needs no shuffle, and keeps it in the subtasks of its input. */
    public <T> SingleOutputStreamOperator<T> beside(DataStream<?> input, SingleOutputStreamOperator<T> operator) {
        return operator.name(spec.id()).setParallelism(input.getParallelism());
    }

    /** Names the node's last operator, whose side outputs have the node's tags. */
    public Function<String, DataStream<Row>> ports(SingleOutputStreamOperator<Row> operator) {
        operator.name(spec.id());
        return port -> port.equals(Port.MAIN) ? operator : operator.getSideOutput(spec.tag(port));
    }

    /** Sends {@link Reply replies} back from the cluster. */
    public void reply(DataStream<byte[]> bytes) {
        replies.accept(bytes);
    }

    /** Says that what follows from this node may differ from Tideline's rows. */
    public void caveat(Message reason, Caveat.Reach reach) {
        caveats.add(new Caveat(reason.text(), reach));
    }

    public List<Caveat> caveats() {
        return caveats;
    }
}
