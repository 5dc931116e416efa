/** Starts the sample game on GameActivity. */
@NullMarked
package dev.saggar.sample.studio;

import org.jspecify.annotations.NullMarked;
