/** The Gradle plug-in {@code dev.saggar}. */
@NullMarked
package dev.saggar.gradle;

import org.jspecify.annotations.NullMarked;
