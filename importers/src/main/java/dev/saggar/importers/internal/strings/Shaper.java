package dev.saggar.importers.internal.strings;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterDirection;
import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.saggar.importers.internal.glyph.Repertoire;
import dev.saggar.pack.ShapedGlyphs.Break;
import dev.saggar.pack.ShapedGlyphs.Kind;
import dev.saggar.pack.Strings;
import dev.saggar.pipeline.content.StringsContent;
import dev.saggar.pipeline.content.StringsContent.Glyph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns one language's strings into glyphs with levels, break points and colours. */
final class Shaper {
  private static final char SOFT_HYPHEN = 0xad;

  /** The fonts that have given a glyph. */
  final Set<TableFont> used = new HashSet<>();

  private final String locale;
  private final boolean runsFromRight;
  private final List<TableFont> fonts;
  private final BreakIterator lines;
  private final BreakIterator graphemes;
  private final Map<Glyph, Glyph> known = new HashMap<>();

  Shaper(String locale, List<TableFont> fonts) {
    this.locale = locale;
    this.fonts = fonts;
    ULocale language = ULocale.forLanguageTag(locale);
    runsFromRight = language.isRightToLeft();
    lines = BreakIterator.getLineInstance(language);
    graphemes = BreakIterator.getCharacterInstance(language);
  }

  /**
   * Shapes a form, and adds the characters that no font has to {@code missing}.
   *
   * @param names those of the key's placeholders
   */
  StringsContent.Form shape(Message.Form form, List<String> names, BitSet missing) {
    String text = form.text();
    // Most values are numbers, and "3/10" must not turn round in Arabic.
    String filled = text.replace(Strings.PLACEHOLDER, '0');
    boolean rightToLeft = isRightToLeft(text);
    Bidi bidi = new Bidi();
    bidi.setPara(filled, rightToLeft ? Bidi.RTL : Bidi.LTR, null);
    byte[] levels = text.isEmpty() ? new byte[0] : bidi.getLevels();
    Break[] breaks = breaks(filled);
    Runs runs = new Runs(filled, fonts, graphemes);
    int[] colors = new int[text.length()];
    int[] slots = new int[text.length()];
    mark(form, names, colors, slots);
    List<Glyph> glyphs = new ArrayList<>(text.length());
    for (int start = 0, end; start < text.length(); start = end) {
      end = start + 1;
      TableFont font = runs.fonts[start];
      if (isApart(text.charAt(start))) {
        boolean newline = text.charAt(start) == '\n';
        glyphs.add(
            once(
                new Glyph(
                    null,
                    "",
                    newline ? -1 : slots[start],
                    0,
                    0,
                    0,
                    newline ? Kind.NEWLINE : Kind.PLACEHOLDER,
                    breaks[start],
                    levels[start],
                    colors[start])));
        continue;
      }
      while (end < text.length()
          && !isApart(text.charAt(end))
          && levels[end] == levels[start]
          && runs.scripts[end] == runs.scripts[start]
          && runs.fonts[end].equals(font)) {
        end++;
      }
      used.add(font);
      int cluster = -1;
      for (TableFont.Piece shaped :
          font.shape(filled, start, end, levels[start] % 2 == 1, locale)) {
        boolean leads = shaped.cluster() != cluster;
        cluster = shaped.cluster();
        Kind kind = leads ? kindOf(text.charAt(cluster), font) : Kind.LETTER;
        TableFont.Piece piece = kind == Kind.SOFT_HYPHEN ? font.character('-') : shaped;
        if (shaped.isMissing()) {
          text.substring(cluster, Math.min(end, graphemes.following(cluster)))
              .codePoints()
              .filter(c -> Repertoire.isDrawn(c) && !font.has(c))
              .forEach(missing::set);
        }
        glyphs.add(
            once(
                new Glyph(
                    piece.picture(),
                    font.name(),
                    piece.index(),
                    piece.offsetX(),
                    piece.offsetY(),
                    piece.advance(),
                    kind,
                    leads ? breaks[cluster] : Break.NEVER,
                    levels[start],
                    colors[cluster])));
      }
    }
    return new StringsContent.Form(
        form.choices().stream()
            .map(
                choice ->
                    new StringsContent.Condition(names.indexOf(choice.name()), choice.holds()))
            .toList(),
        text,
        rightToLeft,
        glyphs);
  }

  /** The language's direction, unless all the string's letters run the other way. */
  private boolean isRightToLeft(String text) {
    boolean leftwards = false;
    boolean rightwards = false;
    for (int codePoint : text.codePoints().toArray()) {
      int direction = UCharacter.getDirection(codePoint);
      rightwards |= direction == UCharacterDirection.LEFT_TO_RIGHT;
      leftwards |=
          direction == UCharacterDirection.RIGHT_TO_LEFT
              || direction == UCharacterDirection.RIGHT_TO_LEFT_ARABIC;
    }
    return leftwards == rightwards ? runsFromRight : leftwards;
  }

  private Break[] breaks(String text) {
    Break[] breaks = new Break[text.length() + 1];
    Arrays.fill(breaks, Break.NEVER);
    graphemes.setText(text);
    for (int at = graphemes.first(); at != BreakIterator.DONE; at = graphemes.next()) {
      breaks[at] = Break.IF_NEEDED;
    }
    lines.setText(text);
    for (int at = lines.next(); at != BreakIterator.DONE; at = lines.next()) {
      breaks[at] = Break.ALLOWED;
    }
    return breaks;
  }

  /** Gives each character its colour, and each placeholder its index. */
  private static void mark(Message.Form form, List<String> names, int[] colors, int[] slots) {
    Deque<Integer> spans = new ArrayDeque<>(List.of(0));
    int at = 0;
    for (Message.Part part : form.parts()) {
      int length = 0;
      if (part instanceof Message.Color color) {
        spans.push(color.argb());
      } else if (part instanceof Message.ColorEnd) {
        spans.pop();
      } else if (part instanceof Message.Placeholder placeholder) {
        slots[at] = names.indexOf(placeholder.name());
        length = 1;
      } else if (part instanceof Message.Text words) {
        length = words.value().length();
      }
      Arrays.fill(colors, at, at + length, spans.getFirst());
      at += length;
    }
  }

  private static boolean isApart(char character) {
    return character == '\n' || character == Strings.PLACEHOLDER;
  }

  private static Kind kindOf(char character, TableFont font) {
    // Java's white space leaves out the spaces that forbid a break.
    return Character.isWhitespace(character)
        ? Kind.BLANK
        : character == SOFT_HYPHEN && font.has('-') ? Kind.SOFT_HYPHEN : Kind.LETTER;
  }

  /** A table has millions of glyphs, and few different ones. */
  private Glyph once(Glyph glyph) {
    return known.computeIfAbsent(glyph, key -> key);
  }
}
