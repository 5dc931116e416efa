/** Compares two packs. */
@NullMarked
package dev.saggar.cli.diff;

import org.jspecify.annotations.NullMarked;
