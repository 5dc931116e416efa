/** libGDX. */
@NullMarked
package dev.saggar.exporters.internal.libgdx;

import org.jspecify.annotations.NullMarked;
