package org.tideline.engine.aggregate;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;

/**
 * APPROX_COUNT_DISTINCT, from an UltraLogLog sketch: 4 KiB however many values there are, with a standard error of
 * 1.2%. The sketch depends only on the set of values, and not on their order or on how it was merged.
 */
record ApproximateCount(Type valueType, int slot) implements AggregateFunction {
    private static final int PRECISION = 12;
    private static final Hasher64 HASHER = Hashing.komihash5_0();

    /** Declared as the interface, so that only a pipeline which calls it loads the library. */
    static AggregateFunction of(Type valueType, int slot) {
        return new ApproximateCount(valueType, slot);
    }

    @Override
    public Type resultType() {
        return Type.Scalar.BIGINT;
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        Sketch sketch = sketch(accumulator);
        sketch.registers.add(hash(feed.value), decrement -> sketch.estimate = null);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        Sketch sketch = sketch(into);
        sketch.registers.add(sketch(from).registers);
        sketch.estimate = null;
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        Sketch sketch = sketch(accumulator);
        if (sketch.estimate == null) {
            sketch.estimate = Math.round(sketch.registers.getDistinctCountEstimate());
        }
        target.set(field, sketch.estimate);
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        for (byte register : sketch(accumulator).registers.getState()) {
            out.writeByte(register);
        }
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        byte[] registers = new byte[1 << PRECISION];
        for (int index = 0; index < registers.length; index++) {
            registers[index] = (byte) in.readByte();
        }
        accumulator.objects[slot] = new Sketch(UltraLogLog.wrap(registers));
    }

    private long hash(Cell value) {
        if (valueType.isWord()) {
            return HASHER.hashLongToLong(value.word);
        }
        StateOutput bytes = new StateOutput();
        Values.write(value.object(), bytes);
        return HASHER.hashBytesToLong(bytes.toByteArray());
    }

    private Sketch sketch(Accumulator accumulator) {
        return accumulator.object(slot, () -> new Sketch(UltraLogLog.create(PRECISION)));
    }

    private static final class Sketch {
        final UltraLogLog registers;

        /** Most rows change no register, and estimating reads them all. */
        @Nullable
        Long estimate;

        Sketch(UltraLogLog registers) {
            this.registers = registers;
        }
    }
}
