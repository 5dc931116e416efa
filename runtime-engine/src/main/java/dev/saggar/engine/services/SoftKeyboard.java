package dev.saggar.engine.services;

/** The keyboard on the screen. What is typed on it arrives as text and key events. */
public interface SoftKeyboard {
  /** Asks the system to show or hide it. Returns false if the host has none. */
  boolean setVisible(boolean visible);
}
