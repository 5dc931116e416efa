package dev.saggar.cli.internal.report;

import dev.saggar.build.Presenters;
import dev.saggar.cli.internal.picture.ExhibitOptions;
import dev.saggar.cli.internal.picture.ExhibitRenderer;
import dev.saggar.cli.internal.picture.Raster;
import dev.saggar.desktop.Headless;
import dev.saggar.engine.graphics.Filter;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Pictures of the assets that their regions do not show, drawn by the real renderer. */
final class Portraits {
  /** What the pictures may take together. */
  private static final long MOST_BYTES = 6_000_000;

  private final Map<List<String>, Integer> numbers = new HashMap<>();

  /** Adds them to {@code pngs}. Where there is no OpenGL, there are none. */
  Portraits(Collection<Pack> packs, Presenters presenters, List<byte[]> pngs) {
    Predicate<Entry> wanted = entry -> presenters.of(entry).hasPortrait();
    List<Pack> some =
        packs.stream().filter(pack -> pack.entries().stream().anyMatch(wanted)).toList();
    if (some.isEmpty()) {
      return;
    }
    try (Headless headless = Headless.open(1, 1)) {
      ExhibitOptions options =
          new ExhibitOptions(
              new PackTextures(headless.graphics()),
              Optional.empty(),
              false,
              Optional.empty(),
              Optional.empty(),
              Map.of(),
              0);
      ExhibitRenderer renderer = new ExhibitRenderer(headless.graphics(), 1, Filter.LINEAR, 0);
      long bytes = 0;
      for (Pack pack : some) {
        for (Entry entry : pack.variant(1, headless.graphics().textureFormats()).entries()) {
          Optional<Raster> picture =
              bytes < MOST_BYTES && wanted.test(entry)
                  ? presenters.of(entry).exhibit(entry, options).flatMap(renderer::render)
                  : Optional.empty();
          if (picture.isPresent()) {
            numbers.put(key(entry), pngs.size());
            pngs.add(picture.get().toPng().array());
            bytes += pngs.get(pngs.size() - 1).length;
          }
        }
      }
    } catch (GraphicsException | PackException e) {
      // The rest of the report needs no GPU, and the page says what is missing.
    }
  }

  /** The place of an asset's picture among the page's, or -1. */
  int number(Entry entry) {
    return numbers.getOrDefault(key(entry), -1);
  }

  private static List<String> key(Entry entry) {
    return List.of(entry.pack().name(), entry.name());
  }
}
