package dev.saggar.audio;

/**
 * The part of a sound that repeats.
 *
 * @param start its first frame
 * @param end the frame after its last
 */
public record Loop(long start, long end) {}
