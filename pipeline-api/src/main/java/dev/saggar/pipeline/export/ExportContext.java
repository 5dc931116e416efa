package dev.saggar.pipeline.export;

import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Source;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Gives an exporter the assets, and takes its files. Saggar implements it, and writes nothing until
 * the exporter has returned.
 *
 * <p>A file's name is a path below the output folder, with slashes. One that leaves the folder, or
 * that differs from another only in letter case, is an error.
 */
public interface ExportContext {
  /**
   * The assets, as views to read during the call. There is a pack for each scale, the highest
   * first, and within a scale for each name that the rules give, {@code main} first. {@link
   * Pack#name} is that name.
   *
   * <p>They differ from a build's packs in these ways:
   *
   * <ul>
   *   <li>Pages have no pixels: write them with {@link #page} or {@link #picture}.
   *   <li>Every region has {@link Pack#scale} pixels to a point.
   *   <li>Sprites, sheets and animations share no page with other types.
   *   <li>A clear frame has one clear pixel, and a nine-patch is untrimmed and upright.
   *   <li>The frames that an animation has in one atlas lie on one page, if they fit.
   * </ul>
   */
  List<Pack> packs();

  /** Whether the user asked for colours that are multiplied by alpha. */
  boolean premultiplies();

  /** The file that an asset was imported from. An asset that is made of a folder has none. */
  Source source(Entry entry);

  /** Equal for regions whose trimmed pixels are, in whichever pack. */
  String fingerprint(Pack pack, int region);

  /** Writes a file of the buffer's remaining bytes, which must not change afterwards. */
  void file(String name, ByteBuffer bytes);

  /**
   * Writes a page as a PNG. Unless it is premultiplied, it has the sources' straight colours, which
   * are bled two pixels into the clear ones around them.
   */
  void page(String name, Pack pack, int page, boolean premultiplied);

  /** Writes a PNG, as {@link #page} does, of what is drawn on the result. It starts clear. */
  Canvas picture(String name, Pack pack, int width, int height, boolean premultiplied);

  /**
   * Tells the user of something, such as an asset that the engine cannot express. An error fails
   * the export.
   */
  void report(Diagnostic diagnostic);
}
