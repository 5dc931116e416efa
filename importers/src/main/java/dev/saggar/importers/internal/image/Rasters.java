package dev.saggar.importers.internal.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ContentException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.spi.ImageReaderSpi;

/**
 * Runs a TwelveMonkeys reader on bytes in memory, and takes its samples as they are: {@code getRGB}
 * would apply colour profiles, and brighten grey.
 */
final class Rasters {
  private Rasters() {}

  /** Closes the input, which is the file or a part of it that can be read alone. */
  static Bitmap read(ImageReaderSpi provider, RasterInput input, PictureFile file) {
    try (input) {
      ImageReader reader = provider.createReaderInstance();
      try {
        reader.setInput(input);
        file.checkSize(reader.getWidth(0), reader.getHeight(0));
        ImageTypeSpecifier type = reader.getRawImageType(0);
        int bits = Arrays.stream(type.getSampleModel().getSampleSize()).sum();
        file.checkFilledSize(reader.getWidth(0), reader.getHeight(0), bits);
        input.vouchForSize();
        ImageReadParam raw = reader.getDefaultReadParam();
        raw.setDestinationType(type);
        return bitmap(reader.read(0, raw), file);
      } finally {
        reader.dispose();
      }
    } catch (ContentException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The readers meet bad data with whatever exception it happens to cause.
      String kind = provider.getFormatNames()[0].toUpperCase(Locale.ROOT);
      throw file.damaged("its " + kind + " data is incomplete, invalid or of a rare kind");
    }
  }

  private static Bitmap bitmap(BufferedImage image, PictureFile file) {
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    int width = image.getWidth();
    int bands = raster.getNumBands();
    int space = model.getColorSpace().getType();
    int[] pixels = new int[width * image.getHeight()];
    float[] row = new float[width * bands];
    float[] scales = scales(raster, model);
    int[] bytes = new int[bands];
    for (int y = 0; y < image.getHeight(); y++) {
      raster.getPixels(0, y, width, 1, row);
      for (int x = 0; x < width; x++) {
        for (int band = 0; band < scales.length; band++) {
          bytes[band] = Pixels.clamp(Math.round(row[x * bands + band] * scales[band]));
        }
        pixels[y * width + x] =
            model instanceof IndexColorModel palette
                ? Pixels.swapRedAndBlue(palette.getRGB((int) row[x * bands]))
                : Pixels.withAlpha(
                    colour(space, bytes, file),
                    model.hasAlpha() ? bytes[model.getNumColorComponents()] : 255);
      }
    }
    return new Bitmap(width, image.getHeight(), pixels, model.isAlphaPremultiplied());
  }

  /** What takes each channel to the range of a byte. */
  private static float[] scales(Raster raster, ColorModel model) {
    int type = raster.getTransferType();
    boolean real = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE;
    float[] scales = new float[Math.min(raster.getNumBands(), model.getNumComponents())];
    for (int band = 0; band < scales.length; band++) {
      scales[band] = real ? 255 : 255f / ((1L << model.getComponentSize(band)) - 1);
    }
    return scales;
  }

  private static int colour(int space, int[] bytes, PictureFile file) {
    return switch (space) {
      case ColorSpace.TYPE_GRAY -> Pixels.of(bytes[0], bytes[0], bytes[0], 0);
      case ColorSpace.TYPE_RGB -> Pixels.of(bytes[0], bytes[1], bytes[2], 0);
      case ColorSpace.TYPE_CMYK ->
          Pixels.of(
              paper(bytes[0], bytes[3]), paper(bytes[1], bytes[3]), paper(bytes[2], bytes[3]), 0);
      default -> throw file.unsupported("a colour space other than grey, RGB or CMYK");
    };
  }

  /** The light that two inks leave. */
  private static int paper(int ink, int black) {
    return ((255 - ink) * (255 - black) + 127) / 255;
  }
}
