/** Generates the Java class that names a build's assets, frames and animations. */
@NullMarked
package dev.saggar.build.internal.ids;

import org.jspecify.annotations.NullMarked;
