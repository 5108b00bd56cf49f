package org.tideline.ui.tuning;

import javafx.scene.layout.Region;
import org.tideline.simulator.recording.Recording;

/** One page of the tuning view. It works only while it shows. */
interface Page {
    Region content();

    /** The page has come into view, or a new run has while it shows. */
    void follow(Recording run);
}
