package dev.saggar.importers.internal.glyph;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Source;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Checks a font's table of tables, since FreeType passes over those that are cut off or changed.
 */
final class Sfnt {
  private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "OTTO", "true");
  private static final Set<String> OUTLINES = Set.of("glyf", "loca", "CFF ", "CFF2");
  private static final Set<String> LAYOUT = Set.of("cmap", "hmtx", "kern", "GPOS", "GSUB", "gvar");

  private record Table(int checksum, int start, int length) {}

  private final Source source;
  private final ByteBuffer data;
  private final Map<String, Table> tables = new TreeMap<>();

  /** Reads the directory of one of a file's faces. */
  Sfnt(Source source, int face) {
    this.source = source;
    data = ByteBuffer.wrap(source.bytes());
    try {
      int start = faceStart(face);
      for (int i = 0; i < data.getChar(start + 4); i++) {
        int at = start + 12 + 16 * i;
        long first = Integer.toUnsignedLong(data.getInt(at + 8));
        long length = Integer.toUnsignedLong(data.getInt(at + 12));
        // Some tools count padding that they never write.
        if (length > 0 && first + length > data.limit() + 3L) {
          throw damaged(source, "it ends before its table \"" + tag(at).strip() + "\" does");
        }
        int held = (int) Math.max(0, Math.min(length, data.limit() - first));
        tables.put(tag(at), new Table(data.getInt(at + 4), (int) first, held));
      }
    } catch (IndexOutOfBoundsException e) {
      throw damaged(source, "it ends within its list of tables");
    }
  }

  static ContentException damaged(Source source, String cause) {
    return new ContentException(
        "bad-font",
        source.location(),
        "the font is damaged: " + cause,
        "get a fresh copy, or export it again from a font editor");
  }

  boolean has(String tag) {
    return tables.containsKey(tag);
  }

  /** Throws if the outlines have changed since they were saved, and warns if the layout has. */
  void checkSums(Consumer<Diagnostic> report) {
    // Some old tools write no true checksums at all.
    if (!isIntact("maxp") || !isIntact("hhea")) {
      return;
    }
    for (String tag : tables.keySet()) {
      if ((OUTLINES.contains(tag) || LAYOUT.contains(tag)) && !isIntact(tag)) {
        Diagnostic error =
            damaged(source, "its table \"" + tag.strip() + "\" does not match its checksum")
                .diagnostic();
        if (OUTLINES.contains(tag)) {
          throw new ContentException(error.code(), error.location(), error.message(), error.hint());
        }
        report.accept(
            Diagnostic.warning("odd-font", error.location(), error.message(), error.hint()));
      }
    }
  }

  private int faceStart(int face) {
    String signature = data.limit() < 4 ? "" : tag(0);
    boolean collection = signature.equals("ttcf");
    if (!collection && !SIGNATURES.contains(signature)) {
      throw new ContentException(
          "bad-font",
          source.location(),
          signature.startsWith("wOF")
              ? "this is a web font, which is compressed"
              : "this is not a TrueType or OpenType font",
          "use the font's .ttf or .otf file");
    }
    int count = collection ? data.getInt(8) : 1;
    if (face >= count) {
      throw new ContentException(
          "bad-font-rule",
          source.location(),
          "font-face is "
              + face
              + ", and the file holds "
              + count
              + (count == 1 ? " face" : " faces"),
          "faces are counted from 0");
    }
    return collection ? data.getInt(12 + 4 * face) : 0;
  }

  /** Whether the sum holds with zeros for padding, or with the bytes that stand there. */
  private boolean isIntact(String tag) {
    Table table = tables.get(tag);
    if (table == null) {
      return false;
    }
    int sum = 0;
    int end = table.start + (table.length & -4);
    for (int at = table.start; at < end; at += 4) {
      sum += data.getInt(at);
    }
    int rest = table.length % 4;
    int last =
        rest == 0 ? 0 : ByteBuffer.wrap(Arrays.copyOfRange(source.bytes(), end, end + 4)).getInt();
    return sum + last == table.checksum || sum + (last & (-1 << (32 - 8 * rest))) == table.checksum;
  }

  private String tag(int at) {
    return new String(source.bytes(), at, 4, StandardCharsets.ISO_8859_1);
  }
}
