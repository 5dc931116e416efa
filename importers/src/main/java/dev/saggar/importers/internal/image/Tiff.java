package dev.saggar.importers.internal.image;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;

/** Reads a TIFF's first page. */
final class Tiff {
  private Tiff() {}

  static Bitmap read(PictureFile file, ImportContext context) {
    TiffDirectory directory = new TiffDirectory(file, 0, file.length());
    directory.checkExtents();
    if (directory.hasNext()) {
      file.warnOfFurther("pages", context);
    }
    return directory
        .orientation()
        .upright(Rasters.read(new TIFFImageReaderSpi(), RasterInput.of(file.bytes()), file));
  }
}
