package dev.saggar.engine.graphics;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.PackException;
import dev.saggar.pack.Page;
import dev.saggar.pack.TextureFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** A page of a pack, uploaded straight from the mapping. */
final class PageTexture extends Texture {
  final PackTextures owner;
  private final Page page;
  private final TextureFormat format;
  private final boolean field;

  PageTexture(Graphics graphics, Page page, PackTextures owner) {
    super(graphics, Math.max(1, page.width()), Math.max(1, page.height()));
    this.owner = owner;
    this.page = page;
    this.format = page.format();
    this.field = page.filter() == Page.Filter.DISTANCE_FIELD;
  }

  @Override
  void upload(Gl gl) {
    if (format.blockSide() > 1 && !graphics.textureFormats().contains(format)) {
      throw unfit(
          describe()
              + " is in "
              + format
              + ", which this GPU lacks. Build the pack with another --texture-format");
    }
    ByteBuffer pixels = page.pixels();
    if (!pixels.isDirect()) {
      pixels = ByteBuffer.allocateDirect(pixels.remaining()).put(pixels);
    }
    // Rows of 16-bit pixels need not be a multiple of four bytes long.
    gl.pixelStorei(GlEnum.UNPACK_ALIGNMENT, 2);
    for (int level = 0, start = 0; level <= mipmaps(); level++) {
      int end = start + (int) page.byteSize(level);
      ((Buffer) pixels).limit(end).position(start);
      upload(gl, level, pixels);
      start = end;
    }
  }

  private void upload(Gl gl, int level, ByteBuffer pixels) {
    int width = Math.max(1, width() >> level);
    int height = Math.max(1, height() >> level);
    if (format.blockSide() > 1) {
      gl.compressedTexImage2D(GlEnum.TEXTURE_2D, level, internalFormat(), width, height, pixels);
      return;
    }
    int type =
        switch (format) {
          case RGBA4444 -> GlEnum.UNSIGNED_SHORT_4_4_4_4;
          case RGB565 -> GlEnum.UNSIGNED_SHORT_5_6_5;
          default -> GlEnum.UNSIGNED_BYTE;
        };
    int channels = format == TextureFormat.RGB565 ? GlEnum.RGB : GlEnum.RGBA;
    gl.texImage2D(
        GlEnum.TEXTURE_2D, level, internalFormat(), width, height, channels, type, pixels);
  }

  private int internalFormat() {
    return switch (format) {
      case RGBA8 -> GlEnum.RGBA8;
      case RGBA4444 -> GlEnum.RGBA4;
      // Unsized, since desktop GL 3.3 has no name for it.
      case RGB565 -> GlEnum.RGB;
      case ETC2 -> page.isOpaque() ? GlEnum.COMPRESSED_RGB8_ETC2 : GlEnum.COMPRESSED_RGBA8_ETC2_EAC;
      case ASTC_4X4 -> GlEnum.COMPRESSED_RGBA_ASTC_4X4;
      case ASTC_6X6 -> GlEnum.COMPRESSED_RGBA_ASTC_6X6;
      case ASTC_8X8 -> GlEnum.COMPRESSED_RGBA_ASTC_8X8;
    };
  }

  @Override
  int wrap() {
    return switch (page.wrap()) {
      case CLAMP -> GlEnum.CLAMP_TO_EDGE;
      case REPEAT -> GlEnum.REPEAT;
      case MIRROR -> GlEnum.MIRRORED_REPEAT;
    };
  }

  @Override
  Filter filter(Filter wanted) {
    return switch (page.filter()) {
      case ANY -> wanted;
      case NEAREST -> Filter.NEAREST;
      case LINEAR, DISTANCE_FIELD -> Filter.LINEAR;
    };
  }

  @Override
  int mipmaps() {
    return page.mipmaps();
  }

  @Override
  boolean isLossy() {
    return format != TextureFormat.RGBA8;
  }

  @Override
  boolean isField() {
    return field;
  }

  /** Damage can give a page any size and format, so this is a fault of the pack. */
  @Override
  RuntimeException unfit(String message) {
    return new PackException(message);
  }

  @Override
  String describe() {
    return "a page of the atlas \"" + page.atlas() + '"';
  }
}
