package dev.saggar.exporters.internal.atlas;

import dev.saggar.exporters.internal.output.Output;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * The pages that an engine loads as one.
 *
 * @param name with slashes, and with no extension
 * @param owner the first of its assets
 * @param pages the frames of each, by its number in the pack
 */
public record Atlas(String name, Entry owner, SortedMap<Integer, List<Frame>> pages) {
  public Pack pack() {
    return owner.pack();
  }

  public String file() {
    return owner.sources().get(0);
  }

  public Stream<Frame> frames() {
    return pages.values().stream().flatMap(List::stream);
  }

  /** Writes a page's picture, and returns its path. */
  public String writePage(int page, String stem, Output out) {
    String path = out.path(stem, ".png");
    out.context().page(path, pack(), page, out.premultiplies());
    return path;
  }

  /** Warns if a rule asks for some way of sampling, for an engine whose files cannot say. */
  public void loseSampling(Output out, String hint) {
    pages.forEach(
        (number, frames) -> {
          Page page = pack().page(number);
          if (page.filter() == Page.Filter.NEAREST
              || page.wrap() != Page.Wrap.CLAMP
              || page.mipmaps() > 0) {
            out.losses()
                .add(
                    frames.get(0).entry(),
                    "",
                    "does not read the filter, wrap or mipmaps of a page from its files",
                    hint);
          }
        });
  }
}
