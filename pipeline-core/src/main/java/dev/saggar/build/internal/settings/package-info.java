/** Reads saggar.toml, and says what applies to each file. */
@NullMarked
package dev.saggar.build.internal.settings;

import org.jspecify.annotations.NullMarked;
