package dev.saggar.pack;

import dev.saggar.pack.internal.IndexLayout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Ties the pages that a pack borrows to the packs that hold them. */
final class SharedPages {
  private SharedPages() {}

  static Set<String> needs(Pack pack) {
    Set<String> files = new TreeSet<>();
    for (Page page : of(pack, true)) {
      files.add(page.holder());
    }
    return files;
  }

  static void link(Pack pack, Collection<Pack> others) {
    List<Page> wanted = of(pack, true);
    wanted.removeIf(page -> pack.sections.borrowed.containsKey(page.sharedId()));
    if (wanted.isEmpty()) {
      return;
    }
    Map<Long, Page> held = new HashMap<>();
    Map<String, Pack> holders = new HashMap<>();
    for (Pack other : others) {
      for (Page page : of(other, false)) {
        held.put(page.sharedId(), page);
        holders.put(page.holder(), other);
      }
    }
    for (Page page : wanted) {
      Page found = held.get(page.sharedId());
      if (found == null) {
        throw lacking(pack, page, holders.get(page.holder()));
      }
      page.checkSize(found);
      pack.sections.borrowed.put(page.sharedId(), found);
    }
  }

  private static PackException lacking(Pack pack, Page page, @Nullable Pack holder) {
    String need = pack.name() + " draws \"" + page.atlas() + "\" from " + page.holder();
    return new PackException(
        holder == null
            ? need + ", which is missing: add that pack first, from the same build"
            : need
                + ", but "
                + holder.name()
                + " is from another build, in which that art differs: ship the two together");
  }

  static List<Pack> withNeeded(Pack first, Pack.Opener opener) throws IOException {
    List<Pack> packs = new ArrayList<>(Collections.singletonList(first));
    Set<String> opened = new HashSet<>();
    for (Page page : of(first, false)) {
      opened.add(page.holder());
    }
    for (int i = 0; i < packs.size(); i++) {
      for (String file : packs.get(i).needs()) {
        if (opened.add(file)) {
          packs.add(open(file, opener, packs.get(i)));
        }
      }
    }
    for (Pack pack : packs) {
      pack.link(packs);
    }
    Collections.reverse(packs);
    return packs;
  }

  private static Pack open(String file, Pack.Opener opener, Pack user) throws IOException {
    try {
      return opener.open(file);
    } catch (IOException e) {
      throw new IOException(
          user.name() + " draws from " + file + ", which cannot be opened: " + e.getMessage(), e);
    }
  }

  /** The shared pages of all its variants that a pack borrows, or else that it holds. */
  private static List<Page> of(Pack pack, boolean borrowed) {
    List<Page> pages = new ArrayList<>();
    if (pack.sections.format() == 1) {
      return pages;
    }
    for (Pack variant : pack.variants()) {
      for (int i = 0; i < IndexLayout.SHARED_PAGES.count(variant.index, 0); i++) {
        int row = IndexLayout.SHARED_PAGES.row(variant.index, 0, i);
        Page page =
            variant.page(variant.index.index(row + IndexLayout.SHARED_NUMBER, variant.pageCount()));
        if (page.sharedId() != 0 && page.isBorrowed() == borrowed) {
          pages.add(page);
        }
      }
    }
    return pages;
  }
}
