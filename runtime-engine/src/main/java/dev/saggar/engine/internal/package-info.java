/** What the engine's packages share. It is not API. */
@NullMarked
package dev.saggar.engine.internal;

import org.jspecify.annotations.NullMarked;
