/** Starts the sample game on a desktop. */
@NullMarked
package dev.saggar.sample.desktop;

import org.jspecify.annotations.NullMarked;
