package dev.saggar.presenters.internal;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.Font;
import dev.saggar.pack.Regions;
import dev.saggar.pipeline.presentation.Exhibit;
import java.util.List;
import java.util.stream.IntStream;

/** All of a font's glyphs, in order of code point. */
record GlyphsExhibit(PackTextures textures, Font font, ShelfLayout shelves) implements Exhibit {
  static GlyphsExhibit of(PackTextures textures, Font font) {
    List<Bounds> boxes =
        IntStream.range(0, font.glyphCount()).mapToObj(glyph -> box(font, glyph)).toList();
    // Every box spans what any glyph reaches above and below, so that a row has one baseline.
    Bounds all = new Bounds();
    boxes.forEach(all::include);
    boxes.forEach(box -> box.set(box.left(), all.top(), box.right(), all.bottom()));
    return new GlyphsExhibit(textures, font, new ShelfLayout(boxes, 0));
  }

  /** A glyph's advance by the line's height, and whatever it draws outside that. */
  static Bounds box(Font font, int glyph) {
    Regions regions = font.pack().regions();
    float left = font.offsetX(glyph);
    float top = font.offsetY(glyph);
    return new Bounds()
        .set(0, 0, font.advance(glyph), font.lineHeight())
        .include(
            new Bounds()
                .set(
                    left,
                    top,
                    left + regions.fullWidth(font.region(glyph)),
                    top + regions.fullHeight(font.region(glyph))));
  }

  @Override
  public Bounds bounds() {
    return shelves.bounds();
  }

  @Override
  public void draw(SpriteBatch batch) {
    for (int glyph = 0; glyph < font.glyphCount(); glyph++) {
      for (int region : new int[] {font.backing(glyph), font.region(glyph)}) {
        if (region >= 0) {
          batch.draw(
              textures.region(font.pack(), region),
              shelves.x(glyph) + font.offsetX(glyph),
              shelves.y(glyph) + font.offsetY(glyph));
        }
      }
    }
  }
}
