/** Works out the types of a source's values, and reads the values as those types. */
@NullMarked
package org.tideline.simulator.values;

import org.jspecify.annotations.NullMarked;
