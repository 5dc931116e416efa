/** Reads WAV, AIFF, FLAC, MP3, Ogg Vorbis and Opus, and writes WAV and Opus. */
@NullMarked
package dev.saggar.audio;

import org.jspecify.annotations.NullMarked;
