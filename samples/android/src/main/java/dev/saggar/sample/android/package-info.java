/** Starts the sample game on Android, without AndroidX. */
@NullMarked
package dev.saggar.sample.android;

import org.jspecify.annotations.NullMarked;
