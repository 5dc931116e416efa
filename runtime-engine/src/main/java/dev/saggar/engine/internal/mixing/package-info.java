/** The mixer that the hosts share. They bring the decoders and the device. */
@NullMarked
package dev.saggar.engine.internal.mixing;

import org.jspecify.annotations.NullMarked;
