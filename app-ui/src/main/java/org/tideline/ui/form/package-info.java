/** Forms that follow from an operator's parameters, with one editor for each kind of value. */
@NullMarked
package org.tideline.ui.form;

import org.jspecify.annotations.NullMarked;
