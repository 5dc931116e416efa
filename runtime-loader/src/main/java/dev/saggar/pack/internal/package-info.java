/** The built-in layouts and the container, shared with the writers. Not API. */
@NullMarked
package dev.saggar.pack.internal;

import org.jspecify.annotations.NullMarked;
