package dev.saggar.codecs.internal;

/** The block-compressed formats that have no parameters. */
public enum Compressed implements PixelFormat {
  /** Also reads ETC1, which is a subset. */
  ETC2_RGB,
  ETC2_RGB_A1,
  ETC2_RGBA,
  DXT1_RGB,
  DXT1_RGBA,
  DXT3,
  DXT5,
  PVRTC_2BPP_RGB,
  PVRTC_2BPP_RGBA,
  PVRTC_4BPP_RGB,
  PVRTC_4BPP_RGBA,
  PVRTC2_2BPP,
  PVRTC2_4BPP;

  @Override
  public long byteCount(int width, int height) {
    return codec().byteCount(width, height);
  }

  @Override
  public int[] decode(byte[] data, int offset, int width, int height) {
    return codec().decode(data, offset, width, height);
  }

  Codec codec() {
    return switch (this) {
      case ETC2_RGB -> new Blocks(4, 4, 8, Etc::rgb);
      case ETC2_RGB_A1 -> new Blocks(4, 4, 8, Etc::punchThrough);
      case ETC2_RGBA -> new Blocks(4, 4, 16, Etc::rgba);
      case DXT1_RGB -> new Blocks(4, 4, 8, Dxt::opaqueDxt1);
      case DXT1_RGBA -> new Blocks(4, 4, 8, Dxt::dxt1);
      case DXT3 -> new Blocks(4, 4, 16, Dxt::dxt3);
      case DXT5 -> new Blocks(4, 4, 16, Dxt::dxt5);
      case PVRTC_2BPP_RGB -> new Pvrtc(8, Pvrtc.Kind.OPAQUE);
      case PVRTC_2BPP_RGBA -> new Pvrtc(8, Pvrtc.Kind.ALPHA);
      case PVRTC_4BPP_RGB -> new Pvrtc(4, Pvrtc.Kind.OPAQUE);
      case PVRTC_4BPP_RGBA -> new Pvrtc(4, Pvrtc.Kind.ALPHA);
      case PVRTC2_2BPP -> new Pvrtc(8, Pvrtc.Kind.VERSION_2);
      case PVRTC2_4BPP -> new Pvrtc(4, Pvrtc.Kind.VERSION_2);
    };
  }
}
