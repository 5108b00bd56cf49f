package org.tideline.flink.operators;

import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Translation;
import org.tideline.simulator.flink.Reply;

/** Sends a sink's rows back to Tideline, which shows them or writes its file. */
class SinkTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Replying replying = new Replying(node.spec().id(), node.onReplayClock());
        node.reply(node.beside(node.input(), node.input().process(replying)));
        return port -> node.input();
    }

    @Override
    public Order order() {
        return Order.IRRELEVANT;
    }

    private static final class Replying extends ProcessFunction<Row, byte[]> {
        private final String sink;
        private final boolean onReplayClock;

        Replying(String sink, boolean onReplayClock) {
            this.sink = sink;
            this.onReplayClock = onReplayClock;
        }

        @Override
        public void processElement(Row row, Context context, Collector<byte[]> out) {
            long at = onReplayClock ? context.timerService().currentProcessingTime() : Row.NO_TIME;
            out.collect(new Reply.Result(sink, at, row).toBytes());
        }
    }
}
