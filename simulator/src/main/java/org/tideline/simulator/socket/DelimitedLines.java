package org.tideline.simulator.socket;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.csv.CsvOptions;
import org.tideline.simulator.csv.CsvSurvey;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.live.RecordFormat;
import org.tideline.simulator.values.DecimalMark;

/** Lines of cells in the order of the declared columns. A line above them that lists their names is a header. */
record DelimitedLines(Map<String, Type> declared, String delimiter, DecimalMark decimalMark) implements RecordFormat {
    static DelimitedLines of(Arguments arguments) {
        Map<String, Type> columns = DeclaredColumns.in(arguments);
        if (columns.isEmpty()) {
            throw new PropertyException(
                    DeclaredColumns.PARAMETER.path(),
                    Texts.of(DelimitedLines.class).message("columns.needed"));
        }
        return new DelimitedLines(
                columns,
                FileParameters.delimiter(arguments.get(SocketSourceType.DELIMITER)),
                arguments
                        .find(SocketSourceType.DECIMAL_MARK)
                        .map(FileParameters::decimalMark)
                        .orElse(DecimalMark.LIKELY_POINT));
    }

    @Override
    public String example(Supplier<Optional<String>> recorded) {
        return String.join(delimiter, declared.keySet()) + "\n";
    }

    @Override
    public Survey survey(HeldText example, Findings findings) {
        CsvOptions options = new CsvOptions(delimiter, true, 0, decimalMark, List.copyOf(declared.keySet()), List.of());
        return CsvSurvey.of(example, options, findings);
    }
}
