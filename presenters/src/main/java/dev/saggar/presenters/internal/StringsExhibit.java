package dev.saggar.presenters.internal;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.TextLayout;
import dev.saggar.pack.ShapedGlyphs;
import dev.saggar.pack.Strings;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table of strings as a grid: a row for each key, and a column for each language. */
final class StringsExhibit implements Exhibit {
  private static final int HEADINGS = 0xffffc060;
  private static final int RULES = 0x40808080;

  /** Behind a string that another language lends. */
  private static final int BORROWED = 0x40ff4040;

  // In heights of a line.
  private static final float COLUMN = 9;
  private static final float MARGIN = 0.25f;

  private final Strings strings;
  private final ExhibitContext context;
  private final List<String> keys;
  private final List<String> tags;
  private final List<Integer> locales;
  private final TextLayout layout = new TextLayout();
  private final float line;
  private final float margin;
  private final float width;
  private final float keyWidth;

  /** Where each key's row starts, and last where the table ends. */
  private final float[] tops;

  StringsExhibit(Strings strings, ExhibitContext context) {
    this.strings = strings;
    this.context = context;
    keys = strings.keys();
    tags = strings.locales();
    locales =
        context
            .locale()
            .map(wanted -> List.of(strings.locale(wanted)))
            .orElseGet(() -> IntStream.range(0, tags.size()).boxed().toList());
    line = strings.lineHeight(0);
    margin = (float) Math.ceil(MARGIN * line);
    width = context.wrapWidth() > 0 ? context.wrapWidth() : (float) Math.ceil(COLUMN * line);
    keyWidth =
        (float)
                Math.ceil(
                    Math.min(
                        width,
                        keys.stream()
                            .mapToDouble(key -> write(null, key, 0, 0, width))
                            .max()
                            .orElse(0)))
            + 2 * margin;
    tops = new float[keys.size() + 1];
    tops[0] = line + 2 * margin;
    for (int key = 0; key < keys.size(); key++) {
      float height = line;
      for (int locale : locales) {
        height = Math.max(height, lay(key, locale).height());
      }
      tops[key + 1] = tops[key] + height + 2 * margin;
    }
  }

  @Override
  public Bounds bounds() {
    return new Bounds().set(0, 0, left(locales.size()), tops[keys.size()]);
  }

  /** Only the rows in sight are laid out, since a table may have thousands. */
  @Override
  public void draw(SpriteBatch batch) {
    int own = batch.color();
    Bounds visible = batch.visibleBounds(new Bounds());
    for (int column = 0; column < locales.size(); column++) {
      batch.setColor(HEADINGS);
      write(batch, tags.get(locales.get(column)), left(column) + margin, margin, width);
      batch.setColor(RULES);
      batch.fill(left(column), 0, 1, tops[keys.size()]);
    }
    for (int key = 0; key < keys.size(); key++) {
      if (tops[key + 1] < visible.top() || tops[key] > visible.bottom()) {
        continue;
      }
      batch.setColor(RULES);
      batch.fill(0, tops[key], left(locales.size()), 1);
      batch.setColor(HEADINGS);
      write(batch, keys.get(key), margin, tops[key] + margin, keyWidth - 2 * margin);
      for (int column = 0; column < locales.size(); column++) {
        if (strings.formCount(key, locales.get(column)) == 0) {
          batch.setColor(BORROWED);
          batch.fill(left(column), tops[key], width + 2 * margin, tops[key + 1] - tops[key]);
        }
        batch.setColor(own);
        lay(key, locales.get(column)).draw(batch, left(column) + margin, tops[key] + margin);
      }
    }
    batch.setColor(own);
  }

  private float left(int column) {
    return keyWidth + column * (width + 2 * margin);
  }

  private TextLayout lay(int key, int locale) {
    return layout.set(
        PhraseExhibit.phrase(
            strings, keys.get(key), Locale.forLanguageTag(tags.get(locale)), context),
        width,
        Align.START);
  }

  /** Draws as much of a heading as fits, or with no batch only measures it. Returns its width. */
  private float write(@Nullable SpriteBatch batch, String text, float x, float y, float room) {
    ShapedGlyphs glyphs = strings.glyphs();
    float pen = 0;
    for (int glyph :
        text.codePoints().map(strings::character).filter(found -> found >= 0).toArray()) {
      if (pen + glyphs.advance(glyph) > room) {
        break;
      } else if (batch != null && glyphs.region(glyph) >= 0) {
        batch.draw(
            context.textures().region(strings.pack(), glyphs.region(glyph)),
            x + pen + glyphs.offsetX(glyph),
            y + strings.base(0) + glyphs.offsetY(glyph));
      }
      pen += glyphs.advance(glyph);
    }
    return pen;
  }
}
