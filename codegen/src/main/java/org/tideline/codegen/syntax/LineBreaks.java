package org.tideline.codegen.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Breaks the long lines of Java source where a person would. */
public final class LineBreaks {
    private static final Pattern TYPE_ARGUMENTS =
            Pattern.compile("(?<=[\\w.])<(?:[\\w ,.?]++|<(?:[\\w ,.?]++|<[\\w ,.?]*+>)*+>)*+>");
    private static final Pattern LAMBDA = Pattern.compile("(?<= ->) (?!\\{)");
    private static final List<Pattern> LOOSE = Stream.of(
                    " (?=extends |implements |throws )",
                    " (?=[?:] )",
                    " (?=\\|\\| )",
                    " (?=&& )",
                    "(?<=\\))(?=\\.\\w+\\()")
            .map(Pattern::compile)
            .toList();
    private static final Pattern TIGHT = Pattern.compile(" (?=[-+*/] )|(?<= =) ");
    private static final Pattern COMMA = Pattern.compile("(?<=,) ");

    private final int width;
    private final String step;
    private final StringBuilder broken = new StringBuilder();

    /** A part of a line, and the same with all hidden that must stay whole. */
    private record Part(String text, String mask) {
        Part cut(int from, int to) {
            return new Part(text.substring(from, to), mask.substring(from, to));
        }

        /** The mask with what stands in brackets hidden too, and all after a bracket that was opened earlier. */
        String outermost() {
            StringBuilder outer = new StringBuilder();
            int depth = 0;
            for (int index = 0; index < mask.length(); index++) {
                char sign = mask.charAt(index);
                depth -= sign == ')' ? 1 : 0;
                if (depth < 0) {
                    break;
                }
                outer.append(depth == 0 ? sign : '_');
                depth += sign == '(' ? 1 : 0;
            }
            return outer.toString();
        }
    }

    private LineBreaks(int width, int step) {
        this.width = width;
        this.step = " ".repeat(step);
    }

    /** For a file. */
    public static String wide(String source) {
        return new LineBreaks(120, 8).apply(source);
    }

    /** For a panel that is so many characters wide. Its indents are halved. */
    public static String narrow(String source, int width) {
        String halved = Pattern.compile("(?m)^ +")
                .matcher(source)
                .replaceAll(indent -> " ".repeat(indent.group().length() / 2));
        return new LineBreaks(width, 4).apply(halved);
    }

    private String apply(String source) {
        String mask = TYPE_ARGUMENTS
                .matcher(JavaText.codeOnly(source))
                .replaceAll(found -> "_".repeat(found.group().length()));
        Part whole = new Part(source, mask);
        int start = 0;
        for (String line : source.stripTrailing().split("\n", -1)) {
            int indent = line.length() - line.stripLeading().length();
            write(line.substring(0, indent), whole.cut(start + indent, start + line.length()));
            start += line.length() + 1;
        }
        return broken.toString();
    }

    private void write(String indent, Part part) {
        boolean fits = indent.length() + part.text.length() <= width;
        List<Part> pieces = fits ? List.of(part) : piecesOf(part, width - indent.length());
        if (pieces.size() == 1) {
            broken.append(part.text.isEmpty() ? "" : indent).append(part.text).append('\n');
            return;
        }
        write(indent, pieces.get(0));
        pieces.subList(1, pieces.size()).forEach(piece -> write(indent + step, piece));
    }

    private static List<Part> piecesOf(Part part, int room) {
        String outer = part.outermost();
        List<Pattern> loose = new ArrayList<>(LOOSE);
        // The body of a lambda that is one call can start on the arrow's line.
        if (loose.stream().anyMatch(place -> place.matcher(outer).find()) || outer.indexOf('(') > room) {
            loose.add(0, LAMBDA);
        }
        for (Pattern place : loose) {
            if (place.matcher(outer).find()) {
                return split(part, outer, place);
            }
        }
        Optional<MatchResult> arguments = Pattern.compile("\\((_{8,})")
                .matcher(outer)
                .results()
                .max(Comparator.comparingInt(found -> found.group().length()));
        if (arguments.isEmpty()
                || (arguments.get().start() >= room && TIGHT.matcher(outer).find())) {
            return split(part, outer, TIGHT);
        }
        int inside = arguments.get().start(1);
        Part rest = part.cut(inside, part.text.length());
        List<Part> pieces = new ArrayList<>(List.of(part.cut(0, inside)));
        pieces.addAll(rest.text.length() + 8 <= room ? List.of(rest) : split(rest, rest.outermost(), COMMA));
        return pieces;
    }

    private static List<Part> split(Part part, String outer, Pattern place) {
        List<Part> pieces = new ArrayList<>();
        int start = 0;
        for (Matcher found = place.matcher(outer); found.find(); start = found.end()) {
            pieces.add(part.cut(start, found.start()));
        }
        pieces.add(part.cut(start, part.text.length()));
        return pieces;
    }
}
