package dev.saggar.presenters.internal;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.BitmapFont;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.Font;
import dev.saggar.pipeline.presentation.Exhibit;
import java.util.stream.IntStream;

/** Some text in a font. */
record TextExhibit(TextLayout text, Bounds bounds) implements Exhibit {
  static TextExhibit of(PackTextures textures, Font font, String words, float wrapWidth) {
    TextLayout text =
        new TextLayout().set(new BitmapFont(textures, font), words, wrapWidth, Align.LEFT);
    Bounds bounds = new Bounds().set(0, 0, text.width(), text.height());
    // Room for each glyph's overhang, should it stand at an edge.
    for (int glyph :
        IntStream.concat(words.codePoints().map(font::glyph), IntStream.of(font.fallbackGlyph()))
            .filter(index -> index >= 0)
            .toArray()) {
      Bounds box = GlyphsExhibit.box(font, glyph);
      bounds.include(
          box.set(
              box.left(),
              box.top(),
              text.width() + box.right() - font.advance(glyph),
              text.height() + box.bottom() - font.lineHeight()));
    }
    return new TextExhibit(text, bounds);
  }

  @Override
  public void draw(SpriteBatch batch) {
    text.draw(batch, 0, 0);
  }
}
