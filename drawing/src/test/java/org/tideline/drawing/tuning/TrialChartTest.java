package org.tideline.drawing.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.drawing.shape.Labels;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.simulator.tune.Trial;

class TrialChartTest {
    @ParameterizedTest
    @CsvSource({"900, 150, 13", "600, 400, 13", "1300, 200, 17"})
    void nothingCrossesALabelThoughEachCurveStaysAtItsPeak(double width, double height, double em) {
        Sheet sheet = new Sheet(width, height, em);
        List<Shape> shapes = chartOf(100, 7).draw(null, sheet);
        Labels labels = new Labels();
        for (Shape shape : shapes) {
            if (shape instanceof Shape.Outline line) {
                labels.avoid(line.points());
            } else if (shape instanceof Shape.Disc dot) {
                labels.claim(Rect.around(dot.x(), dot.y(), dot.radius()));
            }
        }
        assertThat(shapes)
                .filteredOn(Shape.Text.class::isInstance)
                .hasSizeGreaterThan(12)
                .allMatch(text -> labels.placeClearOfLines(List.of((Shape.Text) text), sheet.bounds())
                        .isPresent());
    }

    @ParameterizedTest
    @CsvSource({"100, 7, 93%", "3, 1, 66.666%", "10000000, 1, 99.999%", "0, 0, 100%"})
    void theShareKeptIsExactOrRoundedDown(long events, long lost, String share) {
        assertThat(chartOf(events, lost).describe(0)).contains(" " + share + " kept");
    }

    private static TrialChart chartOf(long events, long lost) {
        TreeMap<Long, Trial> trials = new TreeMap<>();
        for (long millis : List.of(0L, 1000L, 4000L)) {
            trials.put(millis, new Trial(millis, events, lost, 20, 3, OptionalLong.of(500), OptionalLong.of(900), 6));
        }
        return new TrialChart(trials, 4000, 1000, 4000L);
    }
}
