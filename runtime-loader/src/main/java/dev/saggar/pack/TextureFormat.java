package dev.saggar.pack;

/** How a page's pixels are stored. Colour is always premultiplied. */
public enum TextureFormat {
  /** Four bytes a pixel: red, green, blue, alpha. The only lossless format. */
  RGBA8("rgba8", 1, 4),
  /** Sixteen bits a pixel, with red in the highest four. */
  RGBA4444("rgba4444", 1, 2),
  /** Sixteen bits a pixel, with red in the highest five, and no alpha. */
  RGB565("rgb565", 1, 2),
  /** RGBA8 ETC2 with EAC alpha; on an opaque page RGB8 ETC2, which takes half as much. */
  ETC2("etc2", 4, 16),
  /** ASTC at 8 bits a pixel, the finest of the three. */
  ASTC_4X4("astc-4x4", 4, 16),
  /** ASTC at about 3.6 bits a pixel. */
  ASTC_6X6("astc-6x6", 6, 16),
  /** ASTC at 2 bits a pixel, the coarsest of the three. */
  ASTC_8X8("astc-8x8", 8, 16);

  private final String word;
  private final int blockSide;
  private final int blockBytes;

  TextureFormat(String word, int blockSide, int blockBytes) {
    this.word = word;
    this.blockSide = blockSide;
    this.blockBytes = blockBytes;
  }

  /** The side of the squares of pixels that are stored together; 1 if there are none. */
  public int blockSide() {
    return blockSide;
  }

  /** The bytes that a picture of this size takes, in the pack and on the GPU. */
  public long byteSize(int width, int height, boolean opaque) {
    long blocks =
        (long) ((width + blockSide - 1) / blockSide) * ((height + blockSide - 1) / blockSide);
    return blocks * (this == ETC2 && opaque ? blockBytes / 2 : blockBytes);
  }

  /** The name that settings and messages use, such as {@code astc-4x4}. */
  @Override
  public String toString() {
    return word;
  }
}
