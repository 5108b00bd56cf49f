package org.tideline.engine.catalogue;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.nodes.aggregate.AggregateType;
import org.tideline.engine.nodes.assign.AssignWatermarksType;
import org.tideline.engine.nodes.connect.ConnectType;
import org.tideline.engine.nodes.deduplicate.DeduplicateType;
import org.tideline.engine.nodes.filter.FilterType;
import org.tideline.engine.nodes.flatmap.FlatMapType;
import org.tideline.engine.nodes.intervaljoin.IntervalJoinType;
import org.tideline.engine.nodes.keyby.KeyByType;
import org.tideline.engine.nodes.map.MapType;
import org.tideline.engine.nodes.pattern.PatternType;
import org.tideline.engine.nodes.process.ProcessType;
import org.tideline.engine.nodes.retime.RetimeType;
import org.tideline.engine.nodes.sink.SinkType;
import org.tideline.engine.nodes.timeout.TimeoutType;
import org.tideline.engine.nodes.topn.TopNType;
import org.tideline.engine.nodes.union.UnionType;
import org.tideline.engine.nodes.window.WindowType;
import org.tideline.engine.nodes.windowjoin.WindowJoinType;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.sql.QueryType;

/** All the types that need nothing from outside the engine. */
public final class EngineTypes {
    private EngineTypes() {}

    /** With these sources and further sinks around them, in the order of the palette. */
    public static Catalogue between(List<OperatorType> sources, List<OperatorType> sinks) {
        List<OperatorType> own = List.of(
                new FilterType(),
                new MapType(),
                new FlatMapType(),
                new KeyByType(),
                new UnionType(),
                new AssignWatermarksType(),
                new WindowType(),
                new AggregateType(),
                new TopNType(),
                new DeduplicateType(),
                new TimeoutType(),
                new ProcessType(),
                new IntervalJoinType(),
                new WindowJoinType(),
                new ConnectType(),
                new PatternType(),
                new QueryType(),
                new RetimeType(),
                new SinkType());
        return new Catalogue(
                Stream.of(sources, own, sinks).flatMap(List::stream).toList());
    }
}
