/** Which file serves as which asset at each scale. */
@NullMarked
package dev.saggar.build.internal.variant;

import org.jspecify.annotations.NullMarked;
