package org.tideline.cli;

import java.util.ResourceBundle;
import org.tideline.engine.text.Texts;
import picocli.CommandLine;

/** What {@code --version} prints. */
final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
        ResourceBundle build = ResourceBundle.getBundle("org.tideline.cli.build");
        return new String[] {
            Texts.of(Version.class)
                    .text(
                            "version.line",
                            build.getString("tideline"),
                            build.getString("flink"),
                            Runtime.version().toString())
        };
    }
}
