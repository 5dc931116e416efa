package dev.saggar.importers.image;

import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.PictureDecoder;
import dev.saggar.pipeline.Source;
import java.util.Set;

/** Decodes every kind of picture that Saggar knows. */
public final class StandardDecoder implements PictureDecoder {
  @Override
  public Set<String> extensions() {
    return Set.of("png");
  }

  @Override
  public boolean recognises(Source source) {
    return new PictureFile(source).has(0, PngChunks.SIGNATURE);
  }

  @Override
  public Bitmap decode(Source source, ImportContext context) {
    PictureFile file = new PictureFile(source);
    if (!recognises(source)) {
      throw file.damaged("it does not start as any known kind of picture does");
    }
    return Png.read(file, context);
  }
}
