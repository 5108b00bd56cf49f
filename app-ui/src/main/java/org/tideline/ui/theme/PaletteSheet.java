package org.tideline.ui.theme;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Role;

/** The drawing module's palette as a stylesheet: a token {@code -tl-<role>} for each colour. */
final class PaletteSheet {
    static final String URL =
            "data:text/css;base64," + Base64.getEncoder().encodeToString(css().getBytes(StandardCharsets.UTF_8));

    private PaletteSheet() {}

    private static String css() {
        return ".root {" + each(role -> "-tl-" + role.token() + ": " + role.hex(false) + ";") + "}\n"
                + ".root.dark {" + each(role -> "-tl-" + role.token() + ": " + role.hex(true) + ";") + "}\n"
                + each(role -> ".picture > .role-" + role.token() + " { -fx-fill: -tl-" + role.token() + "; }");
    }

    private static String each(Function<Role, String> line) {
        return Stream.of(Role.values()).map(line).collect(Collectors.joining("\n"));
    }
}
