/** Lessons: the steps in a pipeline file, and how a run answers their questions and judges their goals. */
@NullMarked
package org.tideline.simulator.lesson;

import org.jspecify.annotations.NullMarked;
