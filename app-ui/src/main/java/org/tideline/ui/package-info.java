/** The workbench's window: its layout, menus and theme. */
@NullMarked
package org.tideline.ui;

import org.jspecify.annotations.NullMarked;
