/** State and timers in an embedded RocksDB, so that they can outgrow the heap. */
@NullMarked
package org.tideline.engine.state.rocksdb;

import org.jspecify.annotations.NullMarked;
