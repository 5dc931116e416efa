/** The ways that GPUs store pixels, and their conversion to RGBA. */
@NullMarked
package dev.saggar.codecs;

import org.jspecify.annotations.NullMarked;
