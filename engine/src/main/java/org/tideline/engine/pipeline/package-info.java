/** A pipeline as its file describes it, valid or not. All of it is immutable. */
@NullMarked
package org.tideline.engine.pipeline;

import org.jspecify.annotations.NullMarked;
