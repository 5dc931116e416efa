package dev.saggar.exporters.internal.font;

import dev.saggar.exporters.internal.output.FilePaths;
import dev.saggar.exporters.internal.output.Output;
import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.text.Xml;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Font;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.export.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A font's records in BMFont's terms, with its page written. Their fields are in BMFont's order,
 * which some readers count on.
 */
public final class BmFont {
  /** cocos2d reads a line into a buffer of 512 bytes. */
  private static final int LONGEST_FACE = 60;

  private final Entry entry;
  private final Output out;
  private final String path;
  private final String picture;
  private final Node info;
  private final Node common;
  private final Node page;
  private final List<Node> chars = new ArrayList<>();
  private final List<Node> kernings = new ArrayList<>();

  /**
   * @param lastCodePoint the highest that the engine reads
   */
  public BmFont(Entry entry, Output out, int lastCodePoint, boolean premultiplied) {
    this.entry = entry;
    this.out = out;
    Font font = entry.pack().font(entry.name());
    path = out.path(entry, ".fnt");
    // Pixi would take @2x for the picture's resolution, and misplace every glyph.
    picture = out.path(FilePaths.stemOf(entry) + "_0", ".png").replaceAll("@(?=[\\d.]+x)", "-");
    List<Integer> glyphs = new ArrayList<>();
    for (int glyph = 0; glyph < font.glyphCount(); glyph++) {
      if (font.codePoint(glyph) <= lastCodePoint) {
        glyphs.add(glyph);
      } else {
        out.losses()
            .add(
                entry,
                Character.toString(font.codePoint(glyph)),
                "has no characters above U+FFFF in a font",
                "draw them as sprites");
      }
    }
    GlyphPage layout = new GlyphPage(font, glyphs, out);
    Canvas canvas =
        out.context()
            .picture(picture, entry.pack(), layout.width(), layout.height(), premultiplied);
    for (int glyph : glyphs) {
      layout.draw(glyph, canvas);
      Rect cell = layout.cell(glyph);
      chars.add(
          new Node()
              .put("id", font.codePoint(glyph))
              .put("x", cell.x())
              .put("y", cell.y())
              .put("width", cell.width())
              .put("height", cell.height())
              .put("xoffset", layout.box(glyph).x())
              .put("yoffset", layout.box(glyph).y())
              .put("xadvance", out.size(font.advance(glyph)))
              .put("page", 0)
              .put("chnl", 15));
    }
    for (int pair = 0; pair < font.kerningCount(); pair++) {
      int first = font.kerningFirst(pair);
      int second = font.kerningSecond(pair);
      int amount = out.size(font.kerningAmount(pair));
      // Phaser throws on a pair whose glyph the font lacks.
      if (amount != 0
          && IntStream.of(first, second)
              .allMatch(one -> one <= lastCodePoint && font.glyph(one) >= 0)) {
        kernings.add(new Node().put("first", first).put("second", second).put("amount", amount));
      }
    }
    // The web's engines scale by the size, and Pixi keeps its fonts by their faces.
    info =
        new Node()
            .put("face", entry.name())
            .put("size", Math.max(1, out.size(font.size() > 0 ? font.size() : font.lineHeight())))
            .put("bold", 0)
            .put("italic", 0)
            .put("charset", "")
            .put("unicode", 1)
            .put("stretchH", 100)
            .put("smooth", 1)
            .put("aa", 1)
            .put("padding", "0,0,0,0")
            .put("spacing", "2,2");
    common =
        new Node()
            .put("lineHeight", out.size(font.lineHeight()))
            .put("base", out.size(font.base()))
            .put("scaleW", layout.width())
            .put("scaleH", layout.height())
            .put("pages", 1)
            .put("packed", 0);
    page = new Node().put("id", 0).put("file", FilePaths.relative(path, picture));
  }

  public String path() {
    return path;
  }

  public String picture() {
    return picture;
  }

  public void writeText() {
    String face = FilePaths.safe(entry.name());
    StringBuilder text = new StringBuilder();
    info.put(
            "face",
            '"'
                + face.codePoints()
                    .limit(LONGEST_FACE)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining())
                + '"')
        .put("charset", "\"\"");
    line("info", info, text);
    line("common", common, text);
    line("page", page.put("file", '"' + page.text("file") + '"'), text);
    line("chars", new Node().put("count", chars.size()), text);
    chars.forEach(one -> line("char", one, text));
    line("kernings", new Node().put("count", kernings.size()), text);
    kernings.forEach(one -> line("kerning", one, text));
    out.write(path, text.toString());
  }

  private static void line(String tag, Node record, StringBuilder text) {
    text.append(tag);
    record.fields().forEach((key, value) -> text.append(' ').append(key).append('=').append(value));
    text.append('\n');
  }

  public void writeXml() {
    Xml font = new Xml("font");
    element("info", info, font);
    element("common", common, font);
    element("page", page, font.add("pages"));
    Xml allChars = font.add("chars").set("count", chars.size());
    for (Node one : chars) {
      // Pixi cuts an id down to 16 bits, unless it is given the letter.
      element(
          "char",
          one.put(
              "letter", one.integer("id") > 0xffff ? Character.toString(one.integer("id")) : null),
          allChars);
    }
    Xml allKernings = font.add("kernings").set("count", kernings.size());
    kernings.forEach(one -> element("kerning", one, allKernings));
    out.write(path, font.toDocument(Location.of(entry.sources().get(0))));
  }

  private static void element(String tag, Node record, Xml parent) {
    record.fields().forEach(parent.add(tag)::set);
  }
}
