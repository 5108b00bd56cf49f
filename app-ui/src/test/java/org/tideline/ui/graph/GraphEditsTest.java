package org.tideline.ui.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.ui.Graphs.wires;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Offer;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.icons.Icons;
import org.tideline.ui.Graphs;

class GraphEditsTest {
    private final LinkEdits edits = new LinkEdits(Graphs.CATALOGUE);
    private final Pipeline chain =
            Graphs.of("a inline-source", "b filter a", "c map b", "d sink c", "e sink b.rejected");

    @ParameterizedTest
    @CsvSource({
        "b, b, cannot feed itself",
        "c, b, cycle",
        "c, a, is a source",
        "d, e, has no output",
        "b, c, wired already"
    })
    void aWireThatCannotBeMadeSaysWhyAndChangesNothing(String from, String to, String why) {
        assertThat(edits.refusal(chain, Port.parse(from), to).orElseThrow().text())
                .contains(why);
        assertThat(edits.connect(chain, Port.parse(from), to)).isEqualTo(chain);
    }

    @ParameterizedTest
    @CsvSource({"a, b", "b, a"})
    void arrangingPutsAJoinsFirstInputAboveItsSecond(String first, String second) {
        Pipeline join = Graphs.of("a inline-source", "b inline-source", "j interval-join " + first + " " + second);
        Map<String, Position> places = LayeredLayout.of(join, edits, id -> 100);
        assertThat(places.get(first).y()).isLessThan(places.get(second).y());
    }

    @Test
    void aNewWireReplacesASingleInputAndJoinsSeveral() {
        assertThat(wires(edits.connect(chain, Port.parse("a"), "d")))
                .contains("a>d")
                .doesNotContain("c>d");
        Pipeline union = Graphs.of("a inline-source", "b inline-source", "u union a");
        assertThat(wires(edits.connect(union, Port.parse("b"), "u"))).containsExactly("a>u", "b>u");
    }

    @Test
    void neighboursOfRemovedNodesReconnectButNotThoseOfASideOutput() {
        assertThat(wires(NodeEdits.remove(chain, Set.of("b")))).containsExactly("a>c", "c>d");
        assertThat(wires(NodeEdits.remove(chain, Set.of("b", "c")))).containsExactly("a>d");
    }

    @Test
    void reconnectingNeverFeedsANodeTheSameRowsTwice() {
        Pipeline diamond = Graphs.of("a inline-source", "b map a", "u union a b");
        assertThat(wires(NodeEdits.remove(diamond, Set.of("b")))).containsExactly("a>u");
    }

    @Test
    void anInsertedNodeKeepsTheOrderOfInputsAndGetsRoom() {
        Pipeline before = NodeEdits.pinned(Graphs.of("a inline-source", "b inline-source", "u union a b", "m map"));
        Pipeline after = edits.insert(before, "m", new Link(Port.parse("a"), "u", 0));
        assertThat(wires(after)).containsExactly("m>u", "b>u", "a>m");
        assertThat(Stream.of("a", "m", "u")
                        .map(id -> Placement.of(after).get(id).x()))
                .containsExactly(0.0, Placement.COLUMN, 2 * Placement.COLUMN);
    }

    @Test
    void wiresFollowARenamedNode() {
        assertThat(wires(NodeEdits.rename(chain, "b", "big")))
                .containsExactly("a>big", "big>c", "c>d", "big.rejected>e");
        assertThat(Stream.of("c", "x.y", " "))
                .allMatch(id -> NodeEdits.refusalOfId(chain, id).isPresent());
    }

    @Test
    void pastedNodesGetNewIdsAndKeepOnlyTheWiresBetweenThem() {
        String clipboard =
                PipelineWriter.toText(Fragment.of(chain, Set.of("b", "e")).content());
        List<Node> pasted = Fragment.parse(clipboard).nodesFor(chain, new Position(50, 500));
        assertThat(wires(Pipeline.EMPTY.withNodes(pasted))).containsExactly("b-2.rejected>e-2");
        assertThat(pasted.get(0).position()).isEqualTo(new Position(50, 500));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"id\":\"x\",\"type\":\"sink\"}", "[{\"id\":\"x\",\"type\":\"sink\"}]"})
    void oneNodeOrAListOfThemCanBePasted(String text) {
        assertThat(Fragment.parse(text).content().nodeIds()).containsExactly("x");
    }

    @Test
    void nodesWithoutAPositionFollowTheirInputsAndOverlapNothing() {
        Map<String, Position> places =
                Placement.of(chain.withNode("c", node -> node.withPosition(new Position(470, 10))));
        assertThat(places)
                .containsEntry("c", new Position(470, 10))
                .containsEntry("d", new Position(730, 10))
                .containsEntry("e", new Position(520, 160));
    }

    @Test
    void aCycleAndAMissingInputCanStillBePlacedAndArranged() {
        Pipeline broken = Graphs.of("a map b", "b map a", "c sink gone", "d mystery a.nowhere");
        assertThat(Set.copyOf(Placement.of(broken).values())).hasSize(4);
        assertThat(Set.copyOf(LayeredLayout.of(broken, edits, id -> 80).values()))
                .hasSize(4);
    }

    @Test
    void arrangingRunsLeftToRightWithSideOutputsBelow() {
        Map<String, Position> places = LayeredLayout.of(chain, edits, id -> 100);
        assertThat(Link.allIn(chain))
                .allMatch(link -> places.get(link.to()).x()
                        > places.get(link.from().node()).x() + Placement.CARD_WIDTH);
        assertThat(places.get("e").y()).isGreaterThanOrEqualTo(places.get("c").y() + 100);
    }

    @Test
    void aSearchPutsTitlesBeforeDescriptions() {
        List<Offer> found = Search.among(Offer.allIn(Graphs.CATALOGUE), " KEY", Offer::title, Offer::keywords);
        assertThat(found.get(0).title()).isEqualTo("Key by");
    }

    @Test
    void everyOperatorAndPresetHasAnIconOfItsOwn() {
        List<Offer> offers = Offer.allIn(Graphs.CATALOGUE);
        assertThat(offers.stream()
                        .flatMap(offer -> Stream.of(
                                offer.preset().name(), offer.description().type())))
                .as("names that the icons module's paths.properties must have")
                .allMatch(name -> Icons.path(name).isPresent());
        assertThat(offers.stream().map(offer -> Icons.path(offer.preset().name())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aNewNodeShowsTheIconOfItsPreset() {
        for (String preset : List.of("tumbling", "sliding", "session", "count", "screen", "file-sink")) {
            Offer offer = Graphs.offer(preset);
            assertThat(Offer.nearest(offer.description(), offer.nodeFor(chain, new Position(0, 0))))
                    .isEqualTo(offer);
        }
    }
}
