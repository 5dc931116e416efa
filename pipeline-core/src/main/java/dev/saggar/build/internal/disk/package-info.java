/** Writes files so that no kill, failure or rival leaves half of one, or litter that lasts. */
@NullMarked
package dev.saggar.build.internal.disk;

import org.jspecify.annotations.NullMarked;
