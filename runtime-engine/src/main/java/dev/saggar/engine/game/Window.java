package dev.saggar.engine.game;

/** A host's window at one size. */
final class Window<W> {
  final W handle;

  /** Tells windows apart, since Android gives out the same object for each new one. */
  final long serial;

  final int width;
  final int height;

  Window(W handle, long serial, int width, int height) {
    this.handle = handle;
    this.serial = serial;
    this.width = width;
    this.height = height;
  }

  boolean hasArea() {
    return width > 0 && height > 0;
  }
}
