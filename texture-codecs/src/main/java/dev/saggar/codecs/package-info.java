/** The ways that GPUs store pixels, their conversion to and from RGBA, and resampling. */
@NullMarked
package dev.saggar.codecs;

import org.jspecify.annotations.NullMarked;
