package org.tideline.simulator.generator;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;
import org.tideline.engine.time.Times;

/**
 * A recipe's events, as the rows of a file that is sorted by arrival would be.
 *
 * @param eventTime the field that holds it, or -1
 */
record GeneratedEvents(Recipe recipe, int eventTime, boolean hasArrivals, TimeStyle timeStyle, Message origin)
        implements SourceData {
    private static final int BATCH_SIZE = 2048;
    private static final int NAMES_KEPT = 1 << 16;
    private static final List<String> FIRST_NAMES = List.of("ann", "bob", "cy", "dee", "eli", "fay", "gus", "hal");

    @Override
    public Schema schema() {
        return recipe.schema();
    }

    @Override
    public List<Message> findings() {
        return List.of();
    }

    @Override
    public EventReader open(BitSet wanted) {
        return new Reader();
    }

    private final class Reader implements EventReader {
        private final Happenings happenings = new Happenings(recipe);
        private final EventBatch batch = new EventBatch(schema(), BATCH_SIZE);
        private final @Nullable String[] names = new String[Math.min(recipe.keys(), NAMES_KEPT)];
        private long line;

        @Override
        public @Nullable EventBatch next() {
            batch.clear();
            for (int count = 0; count < BATCH_SIZE; count++) {
                Happenings.Drawn event = happenings.next();
                if (event != null) {
                    add(event);
                }
            }
            return batch.size() == 0 ? null : batch;
        }

        @Override
        public double progress() {
            return happenings.progress();
        }

        @Override
        public void close() {}

        private void add(Happenings.Drawn event) {
            long time = recipe.start() + event.time;
            long arrival = recipe.start() + event.arrival;
            if (!Times.isInRange(time) || !Times.isInRange(arrival)) {
                throw new DataException(Texts.of(Reader.class).message("beyondTime"));
            }
            Row row = batch.nextRow();
            row.setWord(Recipe.ID, event.id);
            row.setObject(Recipe.KEY, nameOf(event.key));
            row.setWord(Recipe.PARTITION, event.key % recipe.partitions());
            row.setWord(Recipe.TIME, time);
            row.setWord(Recipe.ARRIVAL, arrival);
            for (int index = 0; index < event.values.length; index++) {
                recipe.values().get(index).write(event.values[index], row, Recipe.FIXED_FIELDS.size() + index);
            }
            batch.add(++line, eventTime < 0 ? Row.NO_TIME : row.word(eventTime), hasArrivals ? arrival : Row.NO_TIME);
        }

        private String nameOf(int key) {
            if (recipe.keys() <= FIRST_NAMES.size()) {
                return FIRST_NAMES.get(key);
            }
            String known = key < names.length ? names[key] : null;
            String name = known == null ? "u" + (key + 1) : known;
            if (key < names.length) {
                names[key] = name;
            }
            return name;
        }
    }
}
