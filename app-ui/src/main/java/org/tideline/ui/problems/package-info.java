/** What is wrong with the pipeline, in the form's own words. */
@NullMarked
package org.tideline.ui.problems;

import org.jspecify.annotations.NullMarked;
