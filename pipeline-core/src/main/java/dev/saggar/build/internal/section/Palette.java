package dev.saggar.build.internal.section;

import java.util.Arrays;

/** Up to 256 colours, numbered as they come. */
final class Palette {
  private static final int SLOT_BITS = 10;

  private final int[] colours = new int[256];

  /** A colour's number plus one, or zero. */
  private final short[] slots = new short[1 << SLOT_BITS];

  private int size;

  int size() {
    return size;
  }

  int colour(int number) {
    return colours[number];
  }

  void clear() {
    size = 0;
    Arrays.fill(slots, (short) 0);
  }

  boolean has(int colour) {
    return slots[slot(colour)] != 0;
  }

  /** Adds the colour if it is new. Returns -1 if there is no room for it. */
  int number(int colour) {
    int slot = slot(colour);
    if (slots[slot] == 0 && size < colours.length) {
      colours[size++] = colour;
      slots[slot] = (short) size;
    }
    return slots[slot] - 1;
  }

  private int slot(int colour) {
    int slot = (colour * 0x9E3779B1) >>> (32 - SLOT_BITS);
    while (slots[slot] != 0 && colours[slots[slot] - 1] != colour) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
