package org.tideline.engine.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** How far each partition of a live input has been read. Partitions have indexes in the order of their opening. */
final class ReadPlaces {
    private final List<Place> places = new ArrayList<>();
    private final Map<Integer, Integer> indexes = new HashMap<>();

    /** -1 if it has not been opened. */
    int indexOf(int partition) {
        return indexes.getOrDefault(partition, -1);
    }

    int add(Place place) {
        indexes.put(place.partition(), places.size());
        places.add(place);
        return places.size() - 1;
    }

    void set(int index, Place place) {
        places.set(index, place);
    }

    /** In the order of the indexes. */
    Map<Integer, Place> byPartition() {
        Map<Integer, Place> all = new LinkedHashMap<>();
        places.forEach(place -> all.put(place.partition(), place));
        return all;
    }

    void snapshot(StateOutput out) {
        out.writeLong(places.size());
        for (Place place : places) {
            out.writeLong(place.partition());
            out.writeLong(place.offset());
            out.writeLong(place.digest());
        }
    }

    void restore(StateInput in) {
        for (int left = in.readInt(); left > 0; left--) {
            add(new Place(in.readInt(), in.readLong(), in.readInt()));
        }
    }
}
