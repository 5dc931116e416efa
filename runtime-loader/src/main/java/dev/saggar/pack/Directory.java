package dev.saggar.pack;

import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.Locales;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Table;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves names in a pack's index, and explains the ones that it cannot. */
final class Directory {
  private final Pack pack;
  private final Block index;

  Directory(Pack pack) {
    this.pack = pack;
    this.index = pack.index;
  }

  /**
   * The entry with this exact name, or else those that have it once their file's extension is left
   * out. A labelled asset may lose its label too, where that takes the name from no other asset.
   */
  List<Entry> matches(@Nullable AssetType<?> type, String given) {
    String name = Names.normalize(given);
    List<Entry> matches = new ArrayList<>();
    int exact = IndexLayout.ASSETS.find(index, 0, name);
    if (exact >= 0) {
      Entry entry = new Entry(pack, exact);
      if (type == null || entry.is(type)) {
        matches.add(entry);
        return matches;
      }
    }
    List<Entry> labelled = new ArrayList<>();
    for (Entry entry : extending(name, type)) {
      String candidate = entry.name();
      if (Names.stem(candidate).equals(name)) {
        (candidate.indexOf('#', name.length()) < 0 ? matches : labelled).add(entry);
      }
    }
    if (matches.isEmpty()) {
      matches = labelled;
    }
    for (int at = name.indexOf('#'); at > 0 && matches.isEmpty(); at = name.indexOf('#', at + 1)) {
      String stem = name.substring(0, at);
      for (Entry entry : extending(stem, type)) {
        String candidate = entry.name();
        int label = candidate.length() - (name.length() - at);
        if (candidate.endsWith(name.substring(at))
            && Names.stem(candidate.substring(0, label)).equals(stem)) {
          matches.add(entry);
        }
      }
    }
    return matches;
  }

  /** The entries whose names start with a stem and a dot. */
  private List<Entry> extending(String stem, @Nullable AssetType<?> type) {
    List<Entry> entries = new ArrayList<>();
    String prefix = stem + ".";
    int count = IndexLayout.ASSETS.count(index, 0);
    for (int i = IndexLayout.ASSETS.firstNotBelow(index, 0, prefix); i < count; i++) {
      Entry entry = new Entry(pack, i);
      if (!entry.name().startsWith(prefix)) {
        break;
      }
      if (type == null || entry.is(type)) {
        entries.add(entry);
      }
    }
    return entries;
  }

  Entry require(@Nullable AssetType<?> type, String name) {
    List<Entry> matches = matches(type, name);
    if (matches.size() == 1) {
      return matches.get(0);
    }
    String subject = '"' + name + "\" in " + pack.name();
    if (!matches.isEmpty()) {
      List<String> names = new ArrayList<>();
      for (Entry entry : matches) {
        names.add(entry.name());
      }
      throw new LookupException(subject + " could be " + Names.quoted(names, " or "));
    }
    for (String picture : IndexLayout.ABSORBED.keys(index, 0)) {
      boolean byStem = type == AssetType.SPRITE && Names.stem(picture).equals(name);
      if (byStem || picture.equals(Names.normalize(name))) {
        throw new LookupException(
            '"'
                + picture
                + "\" is not stored whole in "
                + pack.name()
                + ", because it became part of "
                + Names.quoted(mentions(IndexLayout.ABSORBED, picture), " and ")
                + "; to store it whole as well, give it a rule with keep = true in saggar.toml");
      }
    }
    List<Entry> others = matches(null, name);
    if (!others.isEmpty()) {
      Entry other = others.get(0);
      throw new LookupException(
          '"'
              + other.name()
              + "\" in "
              + pack.name()
              + " is of type "
              + other.type()
              + ", not "
              + type);
    }
    throw new LookupException(
        "there is no asset " + subject + Names.suggest(name, IndexLayout.ASSETS.keys(index, 0)));
  }

  @Nullable Entry localized(String name, Locale locale) {
    List<String> tags = new ArrayList<>();
    int count = IndexLayout.ASSETS.count(index, 0);
    for (int i = IndexLayout.ASSETS.firstNotBelow(index, 0, Locales.FOLDER); i < count; ) {
      String first = new Entry(pack, i).name();
      int end = first.indexOf('/', Locales.FOLDER.length());
      if (!first.startsWith(Locales.FOLDER) || end < 0) {
        break;
      }
      String tag = first.substring(Locales.FOLDER.length(), end);
      if (IndexLayout.ASSETS.find(index, 0, Locales.localize(tag, name)) >= 0) {
        tags.add(tag);
      }
      // A zero sorts just after a slash, so this skips the rest of the language's assets.
      i = Math.max(i + 1, IndexLayout.ASSETS.firstNotBelow(index, 0, Locales.FOLDER + tag + '0'));
    }
    int best = Locales.best(locale, tags, false);
    return best < 0 ? null : require(null, Locales.localize(tags.get(best), name));
  }

  String sheetOf(String frame) {
    List<String> sheets = mentions(IndexLayout.FRAMES, Names.normalize(frame));
    if (sheets.size() == 1) {
      return sheets.get(0);
    }
    String subject = "frame \"" + frame + "\" in " + pack.name();
    if (sheets.isEmpty()) {
      Set<String> frames = new LinkedHashSet<>(IndexLayout.FRAMES.keys(index, 0));
      throw new LookupException("there is no " + subject + Names.suggest(frame, frames));
    }
    throw new LookupException(
        "the "
            + subject
            + " is in "
            + Names.quoted(sheets, " and ")
            + "; ask one of those sheets for it");
  }

  /** The names of the assets that a table ties to {@code name}. */
  private List<String> mentions(Table table, String name) {
    List<String> assets = new ArrayList<>();
    int count = table.count(index, 0);
    for (int i = table.firstNotBelow(index, 0, name); i < count; i++) {
      int row = table.row(index, 0, i);
      if (!index.string(row + IndexLayout.MENTION_NAME).equals(name)) {
        break;
      }
      int asset = index.index(row + IndexLayout.MENTION_ASSET, IndexLayout.ASSETS.count(index, 0));
      assets.add(new Entry(pack, asset).name());
    }
    return assets;
  }
}
