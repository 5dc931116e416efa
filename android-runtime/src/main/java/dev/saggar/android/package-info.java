/** Runs a game on Android 7 or later, with its packs mapped from the APK. */
@NullMarked
package dev.saggar.android;

import org.jspecify.annotations.NullMarked;
