/** Lays any drawable asset out for looking at. Both render and preview use it. */
@NullMarked
package dev.saggar.cli.internal.exhibit;

import org.jspecify.annotations.NullMarked;
