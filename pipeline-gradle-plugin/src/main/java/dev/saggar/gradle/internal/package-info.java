/** Classes that Gradle extends, and so needs to be public. */
@NullMarked
package dev.saggar.gradle.internal;

import org.jspecify.annotations.NullMarked;
