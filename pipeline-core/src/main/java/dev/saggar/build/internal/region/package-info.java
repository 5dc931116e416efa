/** Turns a region's recipe into pixels: cut, premultiply, trim, and identify. */
@NullMarked
package dev.saggar.build.internal.region;

import org.jspecify.annotations.NullMarked;
