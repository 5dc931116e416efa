/** Compares two packs. */
@NullMarked
package dev.saggar.cli.internal.diff;

import org.jspecify.annotations.NullMarked;
