package dev.saggar.build.internal.unused;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.internal.cost.Cost;
import dev.saggar.build.internal.ids.IdClass;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.internal.Locales;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.internal.DecodedText;
import dev.saggar.pipeline.presentation.PartIds;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Follows mentions from a game's code to its assets, and on from those to others. */
public final class Reach {
  /** An asset that nothing surely mentions, and what might. */
  public record Unreached(String name, String type, long bytes, Optional<String> maybe) {}

  /** With its versions for other scales and languages. */
  private static final class Asset {
    final List<Entry> entries = new ArrayList<>();
    final Set<String> parts = new HashSet<>();
    long bytes;
    boolean used;
    String maybe = "";
  }

  private static final int LONGEST_NAME = 1024;

  private final Map<String, Asset> assets = new TreeMap<>();
  private final Map<String, Set<String>> byOwnFile = new HashMap<>();
  private final AssetNames names = new AssetNames();
  private final IdUses ids = new IdUses(asset -> reach(asset, ""));
  private final Deque<String> waiting = new ArrayDeque<>();

  /** Sizes are those of each pack's first variant. */
  public Reach(List<Pack> packs, Function<Entry, Presenter<?>> presenters) {
    for (Pack pack : packs) {
      for (Pack variant : pack.variants()) {
        variant.entries().forEach(entry -> add(entry, presenters.apply(entry)));
      }
      Cost.of(pack).forEach(cost -> asset(cost.entry()).bytes += cost.packBytes());
    }
    IdClass.scopeOf(packs, presenters, tag -> Optional.empty()).visit(List.of(), ids::declare);
  }

  private Asset asset(Entry entry) {
    return assets.computeIfAbsent(Locales.neutral(entry.name()), key -> new Asset());
  }

  private void add(Entry entry, Presenter<?> presenter) {
    String name = Locales.neutral(entry.name());
    Asset asset = asset(entry);
    String file = entry.sources().get(0);
    if (asset.entries.isEmpty()) {
      names.add(name, name);
    }
    if (byOwnFile.computeIfAbsent(file, key -> new HashSet<>()).add(name)) {
      asset.entries.add(entry);
      if (!file.equals(name)) {
        names.add(file, name);
      }
      for (PartIds.Part part : presenter.partIds(entry).map(PartIds::parts).orElse(List.of())) {
        // A frame is the one part that can be asked for without its asset's name.
        if (asset.parts.add(part.name()) && entry.pack().hasFrame(part.name())) {
          names.add(part.name(), name);
        }
      }
    }
  }

  /** Takes one file of the game's code. */
  public void read(String text, String file) {
    CodeScanner.scan(text, file, mention -> follow(mention, ""), ids::see);
    ids.endFile();
  }

  /** {@code doubt} is why what has the mention may itself be unused, or else empty. */
  private void follow(Mention mention, String doubt) {
    names.find(
        mention,
        (asset, sure) -> reach(asset, !doubt.isEmpty() ? doubt : sure ? "" : mention.toString()));
  }

  private void reach(String name, String doubt) {
    Asset asset = assets.get(name);
    if (asset != null && !asset.used && (doubt.isEmpty() || asset.maybe.isEmpty())) {
      asset.used = doubt.isEmpty();
      asset.maybe = doubt;
      waiting.add(name);
    }
  }

  /** The largest first. */
  public List<Unreached> unreached() {
    while (!waiting.isEmpty()) {
      String name = waiting.remove();
      Asset asset = Objects.requireNonNull(assets.get(name));
      String doubt = asset.used ? "" : name + ", which might be used";
      for (Entry entry : asset.entries) {
        for (String source : entry.sources()) {
          byOwnFile.getOrDefault(source, Set.of()).forEach(other -> reach(other, doubt));
        }
        mentionsIn(
            entry,
            mention -> {
              String first = mention.pieces().get(0);
              if (!asset.parts.contains(first)) {
                follow(mention, doubt);
                if (mention.isWhole() && !AssetPaths.folder(name).isEmpty()) {
                  // As a path from the asset's own folder.
                  names
                      .findExactly(AssetPaths.resolve(AssetPaths.folder(name), first))
                      .forEach(other -> reach(other, doubt));
                }
              }
            });
      }
    }
    List<Unreached> left = new ArrayList<>();
    assets.forEach(
        (name, asset) -> {
          if (!asset.used) {
            left.add(
                new Unreached(
                    name,
                    asset.entries.get(0).type(),
                    asset.bytes,
                    Optional.of(asset.maybe).filter(text -> !text.isEmpty())));
          }
        });
    left.sort(Comparator.comparingLong(Unreached::bytes).reversed());
    return left;
  }

  /** A typed asset's strings follow their lengths. A raw one may be text, or have text in it. */
  private static void mentionsIn(Entry entry, Consumer<Mention> found) {
    if (entry.is(AssetType.SOUND)) {
      return;
    }
    ByteBuffer bytes = entry.bytes().order(ByteOrder.LITTLE_ENDIAN);
    if (entry.is(AssetType.RAW)) {
      if (bytes.remaining() <= CodeFiles.MAX_SIZE) {
        byte[] all = new byte[bytes.remaining()];
        bytes.get(0, all);
        CodeScanner.scan(DecodedText.of(all).text(), entry.name(), found, words -> {});
      }
      return;
    }
    for (int at = 0; at + 4 < bytes.limit(); at += 4) {
      int length = bytes.getInt(at);
      if (length > 0
          && length <= Math.min(LONGEST_NAME, bytes.limit() - at - 4)
          && (bytes.get(at + 3 + length) & 0xff) >= ' ') {
        String text = UTF_8.decode(bytes.slice(at + 4, length)).toString();
        if (text.chars().allMatch(c -> c >= ' ')) {
          found.accept(new Mention(List.of(text), entry.name()));
        }
      }
    }
  }
}
