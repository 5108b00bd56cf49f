package org.tideline.simulator.generator;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** A field that is drawn evenly from a range of numbers or from a list of texts. */
record ValueField(Field field, long least, long most, double scale, List<String> texts) {
    private static final Texts TEXTS = Texts.of(ValueField.class);

    static ValueField of(Arguments item) {
        String name = item.get(GeneratorParameters.VALUE_NAME);
        List<String> texts = item.find(GeneratorParameters.VALUE_ONE_OF).orElse(List.of());
        int from = item.get(GeneratorParameters.VALUE_FROM);
        int to = item.get(GeneratorParameters.VALUE_TO);
        if (from > to) {
            throw new PropertyException(
                    GeneratorParameters.VALUES.path(),
                    TEXTS.message("values.emptyRange", Hints.excerpt(name), from, to));
        }
        long scale = (long) Math.pow(10, item.get(GeneratorParameters.VALUE_DECIMALS));
        Type number = scale == 1 ? Type.Scalar.BIGINT : Type.Scalar.DOUBLE;
        return new ValueField(
                new Field(name, texts.isEmpty() ? number : Type.Scalar.STRING),
                from * scale,
                to * scale,
                (double) scale,
                texts);
    }

    long draw(UniformRandomProvider random) {
        return texts.isEmpty() ? random.nextLong(least, most + 1) : random.nextInt(texts.size());
    }

    void write(long drawn, Row row, int index) {
        if (!texts.isEmpty()) {
            row.setObject(index, texts.get((int) drawn));
        } else {
            row.setWord(index, field.type() == Type.Scalar.DOUBLE ? Double.doubleToRawLongBits(drawn / scale) : drawn);
        }
    }
}
