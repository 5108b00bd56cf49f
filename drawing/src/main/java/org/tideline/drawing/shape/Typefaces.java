package org.tideline.drawing.shape;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The families of type that the window and exported pictures prefer, the best first. */
public final class Typefaces {
    public static final List<String> LATIN = List.of("Inter");
    public static final List<String> CHINESE = List.of(
            "PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei");

    private Typefaces() {}

    /** For a browser, which takes each letter from the first family that has it. */
    public static String css() {
        return Stream.of(LATIN, List.of("Segoe UI", "Helvetica Neue", "Arial"), CHINESE)
                .flatMap(List::stream)
                .collect(Collectors.joining("', '", "'", "', sans-serif"));
    }
}
