package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of picture file, each known by marks that no other kind of file has by chance. */
enum Format {
  PNG("png"),
  JPEG("jpg", "jpeg"),
  GIF("gif"),
  WEBP("webp"),
  BMP("bmp"),
  TIFF("tif", "tiff"),
  PVR("pvr"),
  PKM("pkm"),
  KTX("ktx"),
  DDS("dds"),
  ASTC("astc"),
  TGA("tga");

  /** A file's first bytes decide its format, save that a TGA's mark is at its end. */
  static final int HEAD_SIZE = 1024;

  private static final Format[] ALL = values();

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  Format(String... extensions) {
    this.extensions = List.of(extensions);
  }

  List<String> extensions() {
    return extensions;
  }

  static @Nullable Format of(PictureFile file) {
    for (Format format : ALL) {
      if (format.marks(file)) {
        return format;
      }
    }
    return null;
  }

  private boolean marks(PictureFile file) {
    return switch (this) {
      case PNG -> file.has(0, PngChunks.SIGNATURE);
      case JPEG -> Jpeg.marks(file);
      case GIF -> Gif.marks(file);
      case WEBP -> file.has(0, "RIFF") && file.has(8, "WEBPVP8");
      case BMP -> Bmp.marks(file);
      case TIFF -> file.has(0, "II*\0") || file.has(0, "MM\0*");
      case PVR -> Pvr2.marks(file) || file.has(0, "PVR\3");
      case PKM -> file.has(0, "PKM 10\0") || file.has(0, "PKM 20\0");
      case KTX -> file.has(0, "\u00abKTX 11\u00bb\r\n\u001a\n");
      case DDS -> file.has(0, "DDS |\0\0\0");
      case ASTC -> file.has(0, "\u0013\u00ab\u00a1\\");
      case TGA -> Tga.hasFooter(file) && Tga.hasHeader(file);
    };
  }

  Bitmap read(PictureFile file, ImportContext context) {
    return switch (this) {
      case PNG -> Png.read(file, context);
      case JPEG -> Jpeg.read(file);
      case GIF -> Gif.read(file, context);
      case WEBP -> Webp.read(file, context);
      case BMP -> Bmp.read(file);
      case TIFF -> Tiff.read(file, context);
      case PVR -> Pvr2.marks(file) ? Pvr2.read(file, context) : Pvr3.read(file, context);
      case PKM -> Pkm.read(file, context);
      case KTX -> Ktx.read(file, context);
      case DDS -> Dds.read(file, context);
      case ASTC -> AstcFile.read(file);
      case TGA -> Tga.read(file);
    };
  }
}
