package dev.saggar.codecs.internal;

/** A rectangle of a picture's pixels. */
public record Window(int x, int y, int width, int height) {}
