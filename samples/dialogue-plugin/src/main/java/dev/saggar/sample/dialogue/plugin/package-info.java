/** Builds dialogues. A game does not ship this. */
@NullMarked
package dev.saggar.sample.dialogue.plugin;

import org.jspecify.annotations.NullMarked;
