package org.tideline.ui.playback;

import javafx.scene.layout.Region;

/**
 * Something roomy that can take the timeline's place. Its content is visible only while it is chosen.
 *
 * @param name one short word
 */
public record RunView(String id, String name, Region content) {}
