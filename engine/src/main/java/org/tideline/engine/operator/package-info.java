/** The contract of an operator: how it describes itself, is planned, and runs. */
@NullMarked
package org.tideline.engine.operator;

import org.jspecify.annotations.NullMarked;
