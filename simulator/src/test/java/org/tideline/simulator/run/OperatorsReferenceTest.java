package org.tideline.simulator.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.tideline.engine.operator.Description;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;

/** Keeps the tables of docs/operators.md in step with the node types. */
class OperatorsReferenceTest {
    private static final Path PAGE = Path.of("../docs/operators.md");
    private static final String MARK = "<!-- The rest is written by OperatorsReferenceTest. -->\n";

    @Test
    void thePageListsEveryTypeAndProperty() throws IOException {
        String page = Files.readString(PAGE);
        String wanted = page.substring(0, page.indexOf(MARK))
                + MARK
                + new Simulator()
                        .catalogue().types().stream()
                                .map(type -> section(type.description()))
                                .collect(Collectors.joining());
        if (Boolean.getBoolean("tideline.writeDocs")) {
            Files.writeString(PAGE, wanted);
        }
        assertThat(Files.readString(PAGE))
                .as("run this test with -Dtideline.writeDocs to bring the page up to date")
                .isEqualTo(wanted);
    }

    private static String section(Description type) {
        List<String> sides =
                type.ports().stream().filter(port -> !port.equals(Port.MAIN)).toList();
        String head = "\n### `" + type.type() + "`\n\n" + english(type.about())
                + (sides.isEmpty() ? "" : " Side outputs: " + quoted(sides) + ".") + "\n";
        return type.parameters().isEmpty()
                ? head
                : head + "\n| Property | Default | Meaning |\n|---|---|---|\n" + rows("", type.parameters());
    }

    private static String rows(String prefix, List<Parameter<?>> parameters) {
        StringBuilder rows = new StringBuilder();
        for (Parameter<?> parameter : parameters) {
            String fallback = parameter.fallback() == null ? "" : "`" + parameter.fallback() + "`";
            rows.append("| `%s` | %s | %s |\n"
                    .formatted(
                            prefix + parameter.path(),
                            parameter.required() ? "required" : fallback,
                            meaning(parameter)));
            if (parameter.kind() instanceof ValueKind.Items items) {
                rows.append(rows(parameter.path() + "[].", items.parameters()));
            }
        }
        return rows.toString();
    }

    private static String meaning(Parameter<?> parameter) {
        Parameter.Condition condition = parameter.appliesWhen();
        return english(parameter.help())
                + (parameter.kind() instanceof ValueKind.Choice choice
                        ? " One of " + quoted(choice.options()) + "."
                        : "")
                + (condition == null
                        ? ""
                        : " Only where `" + condition.choice().path() + "` is " + quoted(condition.options()) + ".");
    }

    private static String quoted(List<String> words) {
        return words.stream().collect(Collectors.joining("`, `", "`", "`"));
    }

    private static String english(Message message) {
        return message.text(Locale.ENGLISH).replace("|", "\\|");
    }
}
