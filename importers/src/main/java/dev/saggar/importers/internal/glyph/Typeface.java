package dev.saggar.importers.internal.glyph;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Source;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.OpenType;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_font_extents_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;
import org.lwjgl.util.harfbuzz.hb_ot_var_axis_info_t;

/**
 * One face of a font file, open in FreeType for its outlines and in HarfBuzz for all else. Lengths
 * are the font's units. It belongs to one thread, and must be closed.
 */
public final class Typeface implements AutoCloseable {
  private static final int MAX_AXES = 64;

  /** How many characters on either side of a run HarfBuzz looks at, to join letters. */
  private static final int CONTEXT = 10;

  /**
   * A glyph as HarfBuzz places it, with y up.
   *
   * @param cluster the index in the text of the first character that it is for
   */
  public record Shaped(int glyph, int cluster, int advance, int offsetX, int offsetY) {}

  private final Source source;
  private final Sfnt tables;
  private final ByteBuffer bytes;
  private final long library;
  private final long font;
  private final long buffer;
  private final IntBuffer found;
  private final hb_feature_t.Buffer unjoined;
  private final Map<String, Long> languages = new HashMap<>();
  private @Nullable FT_Face face;

  private Typeface(Source source, Sfnt tables, int index) {
    this.source = source;
    this.tables = tables;
    library = Natives.newLibrary();
    bytes = MemoryUtil.memAlloc(source.bytes().length).put(0, source.bytes());
    long blob = HarfBuzz.hb_blob_create(bytes, HarfBuzz.HB_MEMORY_MODE_READONLY, 0, null);
    long shapingFace = HarfBuzz.hb_face_create(blob, index);
    font = HarfBuzz.hb_font_create(shapingFace);
    HarfBuzz.hb_face_destroy(shapingFace);
    HarfBuzz.hb_blob_destroy(blob);
    buffer = HarfBuzz.hb_buffer_create();
    found = MemoryUtil.memAllocInt(1);
    List<String> features = List.of("-liga", "-clig", "-calt", "-rlig", "-rclt");
    unjoined = hb_feature_t.calloc(features.size());
    for (int i = 0; i < features.size(); i++) {
      HarfBuzz.hb_feature_from_string(features.get(i), unjoined.get(i));
    }
  }

  /** Opens a face, at some place on a variable font's axes. */
  public static Typeface open(
      Source source, int index, Map<String, Double> axes, Consumer<Diagnostic> report) {
    Sfnt tables = new Sfnt(source, index);
    tables.checkSums(report);
    Typeface typeface = new Typeface(source, tables, index);
    try {
      typeface.load(index, axes);
      return typeface;
    } catch (RuntimeException e) {
      typeface.close();
      throw e;
    }
  }

  /** The family and the style. */
  public String name() {
    long at = face().address();
    return Stream.of(FT_Face.FAMILY_NAME, FT_Face.STYLE_NAME)
        .map(field -> MemoryUtil.memASCIISafe(MemoryUtil.memGetAddress(at + field)))
        .filter(Objects::nonNull)
        .collect(Collectors.joining(" "));
  }

  public int unitsPerEm() {
    return Short.toUnsignedInt(face().units_per_EM());
  }

  /** Whether it may have kerning. */
  public boolean kerns() {
    return tables.has("GPOS") || tables.has("kern") || tables.has("kerx");
  }

  /** Whether it has glyphs in colour. */
  boolean isColored() {
    return Stream.of("COLR", "CBDT", "sbix", "SVG ").anyMatch(tables::has);
  }

  /** A character's own glyph, or 0. */
  public int glyph(int codePoint) {
    return HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, found) ? found.get(0) : 0;
  }

  public int advance(int glyph) {
    return HarfBuzz.hb_font_get_glyph_h_advance(font, glyph);
  }

  /** How far a line reaches above its baseline, and how far below with the gap to the next. */
  int[] extents() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      hb_font_extents_t extents = hb_font_extents_t.calloc(stack);
      HarfBuzz.hb_font_get_extents_for_direction(font, HarfBuzz.HB_DIRECTION_LTR, extents);
      return new int[] {extents.ascender(), Math.max(0, extents.line_gap()) - extents.descender()};
    }
  }

  Outline outline(int glyph) {
    int error = FreeType.FT_Load_Glyph(face(), glyph, FreeType.FT_LOAD_NO_SCALE);
    if (error != 0) {
      throw Sfnt.damaged(
          source, "its glyph " + glyph + " cannot be read: " + Natives.describe(error));
    }
    return Outline.copyOf(Objects.requireNonNull(face().glyph()).outline());
  }

  /**
   * Shapes a part of a text that has one script and direction. The glyphs are in the order of
   * reading.
   */
  public List<Shaped> shape(String text, int start, int end, boolean rightToLeft, String language) {
    int from = Math.max(0, start - CONTEXT);
    HarfBuzz.hb_buffer_clear_contents(buffer);
    HarfBuzz.hb_buffer_add_utf16(
        buffer,
        text.substring(from, Math.min(text.length(), end + CONTEXT)),
        start - from,
        end - start);
    run(rightToLeft, language, null);
    int count = HarfBuzz.hb_buffer_get_length(buffer);
    List<Shaped> glyphs = new ArrayList<>(count);
    hb_glyph_info_t.Buffer infos = HarfBuzz.hb_buffer_get_glyph_infos(buffer);
    hb_glyph_position_t.Buffer places = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
    for (int i = 0; i < count && infos != null && places != null; i++) {
      int at = rightToLeft ? count - 1 - i : i;
      hb_glyph_position_t place = places.get(at);
      glyphs.add(
          new Shaped(
              infos.get(at).codepoint(),
              from + infos.get(at).cluster(),
              place.x_advance(),
              place.x_offset(),
              place.y_offset()));
    }
    return glyphs;
  }

  /**
   * How much further apart shaping puts two characters than the advance of the first one's glyph; 0
   * if it replaces that.
   */
  public int kerning(int first, int glyph, int second) {
    HarfBuzz.hb_buffer_clear_contents(buffer);
    HarfBuzz.hb_buffer_add(buffer, first, 0);
    HarfBuzz.hb_buffer_add(buffer, second, 1);
    HarfBuzz.hb_buffer_set_content_type(buffer, HarfBuzz.HB_BUFFER_CONTENT_TYPE_UNICODE);
    run(false, "und", unjoined);
    hb_glyph_position_t.Buffer places = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
    hb_glyph_info_t.Buffer infos = HarfBuzz.hb_buffer_get_glyph_infos(buffer);
    return places == null || infos == null || places.remaining() != 2 || infos.codepoint() != glyph
        ? 0
        : places.get(0).x_advance()
            - places.get(0).x_offset()
            + places.get(1).x_offset()
            - advance(glyph);
  }

  @Override
  public void close() {
    unjoined.free();
    MemoryUtil.memFree(found);
    HarfBuzz.hb_buffer_destroy(buffer);
    HarfBuzz.hb_font_destroy(font);
    FreeType.FT_Done_FreeType(library);
    MemoryUtil.memFree(bytes);
  }

  private void run(boolean rightToLeft, String language, hb_feature_t.@Nullable Buffer features) {
    HarfBuzz.hb_buffer_set_direction(
        buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
    // Left unset, the language would be that of the machine.
    HarfBuzz.hb_buffer_set_language(
        buffer, languages.computeIfAbsent(language, HarfBuzz::hb_language_from_string));
    HarfBuzz.hb_buffer_guess_segment_properties(buffer);
    HarfBuzz.hb_shape(font, buffer, features);
  }

  private FT_Face face() {
    return Objects.requireNonNull(face);
  }

  private void load(int index, Map<String, Double> axes) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer opened = stack.mallocPointer(1);
      int error = FreeType.FT_New_Memory_Face(library, bytes, index, opened);
      if (error != 0) {
        throw Sfnt.damaged(source, Natives.describe(error));
      }
      face = FT_Face.create(opened.get(0));
      if (!FreeType.FT_IS_SCALABLE(face) || unitsPerEm() == 0) {
        throw new ContentException(
            "bad-font",
            source.location(),
            "this font has no outlines; its glyphs may be pictures, as colour emoji are",
            "use a font with outlines or a BMFont, or give this file raw = true");
      }
      if (!axes.isEmpty()) {
        vary(axes, stack);
      }
    }
  }

  private void vary(Map<String, Double> axes, MemoryStack stack) {
    hb_ot_var_axis_info_t.Buffer infos = hb_ot_var_axis_info_t.calloc(MAX_AXES, stack);
    IntBuffer count = stack.ints(MAX_AXES);
    OpenType.hb_ot_var_get_axis_infos(HarfBuzz.hb_font_get_face(font), 0, count, infos);
    FloatBuffer values = stack.mallocFloat(count.get(0));
    CLongBuffer fixed = stack.mallocCLong(count.get(0));
    Set<String> wrong = new TreeSet<>(axes.keySet());
    StringJoiner known =
        new StringJoiner(", ", "its axes are ", "").setEmptyValue("it is not a variable font");
    for (int i = 0; i < count.get(0); i++) {
      hb_ot_var_axis_info_t axis = infos.get(i);
      String tag =
          new String(ByteBuffer.allocate(4).putInt(axis.tag()).array(), StandardCharsets.ISO_8859_1)
              .strip();
      double value = axes.getOrDefault(tag, (double) axis.default_value());
      if (value >= axis.min_value() && value <= axis.max_value()) {
        wrong.remove(tag);
      }
      known.add(
          tag
              + " from "
              + FontRules.spell(axis.min_value())
              + " to "
              + FontRules.spell(axis.max_value()));
      values.put(i, (float) value);
      fixed.put(i, Math.round(value * 0x10000));
    }
    if (!wrong.isEmpty()) {
      String tag = wrong.iterator().next();
      throw new ContentException(
          "bad-font-rule",
          source.location(),
          "font-axes has "
              + tag
              + " = "
              + FontRules.spell(axes.getOrDefault(tag, 0.0))
              + ", which this font does not offer",
          known.toString());
    }
    HarfBuzz.hb_font_set_var_coords_design(font, values);
    int error = FreeType.FT_Set_Var_Design_Coordinates(face(), fixed);
    if (error != 0) {
      throw Sfnt.damaged(source, "its axes cannot be set: " + Natives.describe(error));
    }
  }
}
