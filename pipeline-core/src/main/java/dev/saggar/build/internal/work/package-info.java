/** Runs steps on every core, and hands their results back in order. */
@NullMarked
package dev.saggar.build.internal.work;

import org.jspecify.annotations.NullMarked;
