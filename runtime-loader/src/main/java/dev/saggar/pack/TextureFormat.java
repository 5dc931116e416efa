package dev.saggar.pack;

/** How a page's pixels are stored. Colour is always premultiplied. */
public enum TextureFormat {
  /** Four bytes a pixel: red, green, blue, alpha. */
  RGBA8;

  /** The bytes that a picture of this size takes, in the pack and on the GPU. */
  public long byteSize(int width, int height) {
    return 4L * width * height;
  }
}
