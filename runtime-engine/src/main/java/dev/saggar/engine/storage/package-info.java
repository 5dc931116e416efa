/** Keeps a player's settings and progress. */
@NullMarked
package dev.saggar.engine.storage;

import org.jspecify.annotations.NullMarked;
