package org.tideline.drawing.export;

import java.util.List;
import java.util.function.BiFunction;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.simulator.recording.Moment;

/** One view of a run, ready to be drawn at any moment. {@code name} is its title in a word or two. */
record Drawing(View view, String name, String title, BiFunction<Moment, Sheet, List<Shape>> shapes) {}
