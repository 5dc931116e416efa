package dev.saggar.audio;

/** The four bytes that start a frame of MPEG audio. */
record Mp3Header(int bits) {
  /** Kilobits a second: for MPEG-1's three layers, then for MPEG-2's first and its other two. */
  private static final int[][] BIT_RATES = {
    {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
    {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
    {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
    {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
    {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
  };

  private static final int[] RATES = {44_100, 48_000, 32_000};

  boolean isValid() {
    return bits >>> 21 == 0x7ff
        && version() != 1
        && layer() != 4
        && (bits >>> 10 & 3) != 3
        && (bits >>> 12 & 15) % 15 != 0;
  }

  /** Whether another is valid, and has this one's version, layer, rate and channels. */
  boolean isLike(Mp3Header other) {
    return other.isValid()
        && ((bits ^ other.bits) & 0x1e0c00) == 0
        && channels() == other.channels();
  }

  int layer() {
    return 4 - (bits >>> 17 & 3);
  }

  int rate() {
    return RATES[bits >>> 10 & 3] / (isMpeg1() ? 1 : version() == 2 ? 2 : 4);
  }

  int channels() {
    return (bits >>> 6 & 3) == 3 ? 1 : 2;
  }

  /** The frames of sound that it decodes to. */
  int frames() {
    return layer() == 1 ? 384 : layer() == 3 && !isMpeg1() ? 576 : 1152;
  }

  int bytes() {
    int kilobits = BIT_RATES[isMpeg1() ? layer() - 1 : Math.min(4, layer() + 2)][bits >>> 12 & 15];
    int slot = layer() == 1 ? 4 : 1;
    return (frames() / slot * kilobits * 125 / rate() + (bits >>> 9 & 1)) * slot;
  }

  /** Where an encoder's tag starts, after the side information. */
  int tagOffset() {
    return 4 + (isMpeg1() ? (channels() == 1 ? 17 : 32) : (channels() == 1 ? 9 : 17));
  }

  private int version() {
    return bits >>> 19 & 3;
  }

  private boolean isMpeg1() {
    return version() == 3;
  }
}
