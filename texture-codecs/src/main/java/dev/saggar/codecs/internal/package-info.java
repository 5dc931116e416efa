/** The ways that GPUs store pixels, their conversion to and from RGBA, and resampling. */
@NullMarked
package dev.saggar.codecs.internal;

import org.jspecify.annotations.NullMarked;
