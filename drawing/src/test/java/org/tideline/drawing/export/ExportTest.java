package org.tideline.drawing.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tideline.drawing.Runs;
import org.tideline.drawing.shape.Role;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Message;
import org.w3c.dom.NodeList;

class ExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "CANVAS, 4 of 4",
        "TWO_CLOCKS, fired: ann 7",
        "LANES, = 7",
        "STATE, RocksDB",
        "ENTRIES, Timers",
        "CHART, total by user"
    })
    void eachViewSaysWhatTheRunDid(View view, String expected) throws Exception {
        Exported.write(Exported.clicks(), view, folder.resolve("a.svg"));
        assertThat(textsOf(folder.resolve("a.svg"))).anyMatch(text -> text.contains(expected));
    }

    @ParameterizedTest
    @EnumSource
    void usersTextStaysTextInSvg(View view) throws Exception {
        Exported.write(Exported.hostile(), view, folder.resolve("a.svg"));
        assertThat(textsOf(folder.resolve("a.svg")))
                .anyMatch(
                        text -> text.contains(view == View.STATE || view == View.ENTRIES ? "State" : Exported.HOSTILE));
    }

    @Test
    void aPngHasItsSizeAndThePalettesColours() throws IOException {
        Path file = folder.resolve("a.png");
        Exported.of(Exported.clicks(), View.LANES, new Options(1280, 720, true, 1, 0))
                .write(new Destination(file, Format.PNG), share -> {}, () -> false);
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1280, 720);
        assertThat(IntStream.of(image.getRGB(0, 0, 1280, 720, null, 0, 1280))
                        .map(pixel -> pixel & 0xffffff)
                        .distinct())
                .contains(Role.PAPER.rgb(true), Role.EVENT.rgb(true), Role.LATE.rgb(true));
    }

    @Test
    void anAnimationHasAFrameForEachStepOrSaysThatItIsSampled() throws IOException {
        Path file = folder.resolve("a.gif");
        assertThat(Exported.write(Exported.clicks(), View.LANES, file)).isEmpty();
        int steps = Runs.record(Exported.clicks()).steps().count();
        assertThat(framesOf(file)).isEqualTo(steps);
        List<Message> notes = Exported.of(Exported.clicks(), View.LANES, new Options(400, 300, false, 3, 0))
                .write(new Destination(file, Format.GIF), share -> {}, () -> false);
        assertThat(notes).extracting(Message::text).containsExactly("Sampled: 3 of " + steps + " steps are shown.");
        assertThat(framesOf(file)).isEqualTo(3);
    }

    @Test
    void aCancelledExportLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.gif"), "old");
        Export export = Exported.of(Exported.clicks(), View.LANES, Options.usual(Format.GIF, false));
        List<Double> heard = new ArrayList<>();
        assertThatThrownBy(() -> export.write(new Destination(file, Format.GIF), heard::add, () -> heard.size() == 2))
                .hasMessageContaining("cancelled");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.gif");
    }

    @Test
    void aLetterThatNoFontHasIsRefusedWithTheFix() {
        Pipeline unassigned = Exported.clicks().withNode("in", node -> node.withLabel(Character.toString(0x5fff0)));
        assertThatThrownBy(() -> Exported.write(unassigned, View.CANVAS, folder.resolve("a.png")))
                .hasMessageContainingAll("U+5FFF0", "fonts-noto-cjk", "SVG");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void thePipelineAndItsNodesFilesAreNeverTheDestination() {
        Path file = folder.resolve("events.html");
        Pipeline reading = Exported.clicks().withNode("in", node -> node.withProperty("path", "more/../events.html"));
        assertThatThrownBy(() -> Destination.of(file, reading, null, folder)).hasMessageContaining("node “in”");
        assertThatThrownBy(() -> Destination.of(file, Exported.clicks(), file, folder))
                .hasMessageContaining("pipeline itself");
    }

    /** Fails on a file that is not well formed, or has other elements than shapes. */
    private static List<String> textsOf(Path svg) throws Exception {
        NodeList all = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getElementsByTagName("*");
        List<org.w3c.dom.Node> elements =
                IntStream.range(0, all.getLength()).mapToObj(all::item).toList();
        assertThat(elements)
                .extracting(org.w3c.dom.Node::getNodeName)
                .isSubsetOf("svg", "title", "rect", "circle", "polyline", "polygon", "text", "g", "clipPath");
        return elements.stream()
                .filter(element -> List.of("text", "title").contains(element.getNodeName()))
                .map(org.w3c.dom.Node::getTextContent)
                .toList();
    }

    private static int framesOf(Path gif) throws IOException {
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            return reader.getNumImages(true);
        }
    }
}
