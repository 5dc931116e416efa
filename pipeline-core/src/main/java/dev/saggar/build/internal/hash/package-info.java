/** Identifies content, and turns records into bytes and back. */
@NullMarked
package dev.saggar.build.internal.hash;

import org.jspecify.annotations.NullMarked;
