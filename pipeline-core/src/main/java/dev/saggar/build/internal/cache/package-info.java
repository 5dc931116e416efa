/** Keeps the results of steps between builds. A fault here costs time, and nothing else. */
@NullMarked
package dev.saggar.build.internal.cache;

import org.jspecify.annotations.NullMarked;
