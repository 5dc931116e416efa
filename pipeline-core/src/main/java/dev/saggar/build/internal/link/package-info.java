/** Joins written assets and packed pages into a pack file. */
@NullMarked
package dev.saggar.build.internal.link;

import org.jspecify.annotations.NullMarked;
