package org.tideline.simulator.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.values.DecimalMark;

/**
 * What a pipeline says about a delimited file. Whatever is null is worked out.
 *
 * @param columns the names that it declares, in order
 * @param fieldsNamed other fields that it names, which help to find the header
 */
public record CsvOptions(
        @Nullable String delimiter,
        @Nullable Boolean header,
        @Nullable Integer skipLines,
        @Nullable DecimalMark decimalMark,
        List<String> columns,
        List<String> fieldsNamed) {}
