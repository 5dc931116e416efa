package dev.saggar.build.internal.export;

import dev.saggar.build.internal.atlas.Placement;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import dev.saggar.build.internal.importing.WrittenAsset;
import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.variant.Variant;
import dev.saggar.pack.internal.AnimationsLayout;
import dev.saggar.pack.internal.SheetLayout;
import dev.saggar.pack.internal.SpriteLayout;
import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Table;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reshapes a variant's frames as other engines need them, and says where they must lie. */
final class Framing {
  private static final Hash CLEAR = new Encoder().text("clear").toHash();
  private static final Rect ONE_PIXEL = new Rect(0, 0, 1, 1);

  /** By the hash of an untrimmed region, the region that it was, and its place in the new box. */
  private final Map<Hash, Part> untrimmed = new HashMap<>();

  /** Each frame of an animation leads, through others, to the one that stands for its group. */
  private final Map<Hash, Hash> leaders = new LinkedHashMap<>();

  private final Variant variant;

  private record Part(MeasuredRegion region, int x, int y) {}

  Framing(Variant plain) {
    List<WrittenAsset> assets =
        plain.catalog().assets().stream()
            .map(asset -> hasFrames(asset) ? reshape(asset) : asset)
            .toList();
    variant = new Variant(plain.scale(), plain.catalog().with(assets, subject -> subject));
  }

  Variant variant() {
    return variant;
  }

  Placement placement() {
    Map<Hash, Integer> numbers = new HashMap<>();
    Map<Hash, Integer> groups = new HashMap<>();
    for (Hash frame : List.copyOf(leaders.keySet())) {
      groups.put(frame, numbers.computeIfAbsent(leader(frame), key -> numbers.size()));
    }
    return new Placement(untrimmed.keySet(), groups, asset -> !hasFrames(asset));
  }

  /** The pixels of one of this variant's regions. Safe for several threads. */
  int[] pixels(MeasuredRegion region, Function<MeasuredRegion, int[]> measured) {
    Part part = untrimmed.get(region.hash());
    if (part == null) {
      return region.hash().equals(CLEAR) ? new int[1] : measured.apply(region);
    }
    Rect box = region.box();
    Raster whole = new Raster(box.width(), box.height());
    whole.draw(
        measured.apply(part.region), part.region.box().width(), part.x, part.y, whole.bounds());
    return whole.pixels();
  }

  private static boolean hasFrames(WrittenAsset asset) {
    return List.of(SpriteLayout.TAG, SheetLayout.TAG, AnimationsLayout.TAG).contains(asset.type());
  }

  private WrittenAsset reshape(WrittenAsset asset) {
    Block block = new Block(ByteBuffer.wrap(Objects.requireNonNull(asset.bytes())), asset.name());
    List<MeasuredRegion> regions = new ArrayList<>(asset.regions());
    if (asset.type().equals(SpriteLayout.TAG)) {
      reshape(block, 0, regions);
    } else if (asset.type().equals(SheetLayout.TAG)) {
      rows(SheetLayout.FRAMES, block, 0)
          .forEach(frame -> reshape(block, frame + SheetLayout.FRAME_SPRITE, regions));
    } else {
      for (int animation : rows(AnimationsLayout.ANIMATIONS, block, 0)) {
        Hash last = null;
        for (int frame : rows(AnimationsLayout.FRAMES, block, animation)) {
          Hash own = leader(reshape(block, frame + AnimationsLayout.FRAME_SPRITE, regions));
          last = last == null ? own : last;
          leaders.put(own, last);
        }
      }
    }
    return asset.asVariant(asset.subject(), asset.scale(), regions);
  }

  /** Changes the region of the sprite at {@code at} if it must, and returns its hash. */
  private Hash reshape(Block block, int at, List<MeasuredRegion> regions) {
    int local = block.i32(at + SpriteLayout.REGION);
    MeasuredRegion old = regions.get(local);
    if (old.box().isEmpty()) {
      regions.set(local, withBox(old, ONE_PIXEL, CLEAR));
    } else if (SpriteLayout.EDGES.count(block, at) > 0 && !untrimmed.containsKey(old.hash())) {
      Region region = old.region();
      Rect box =
          new Rect(
              -Math.round(region.offset().x() * old.factorX()),
              -Math.round(region.offset().y() * old.factorY()),
              Math.max(1, Math.round(region.fullWidth() * old.factorX())),
              Math.max(1, Math.round(region.fullHeight() * old.factorY())));
      Part part = new Part(old, old.box().x() - box.x(), old.box().y() - box.y());
      Hash hash =
          new Encoder()
              .hash(old.hash())
              .integer(part.x)
              .integer(part.y)
              .integer(box.width())
              .integer(box.height())
              .toHash();
      untrimmed.put(hash, part);
      regions.set(local, withBox(old, box, hash));
    }
    return regions.get(local).hash();
  }

  private static MeasuredRegion withBox(MeasuredRegion old, Rect box, Hash hash) {
    return new MeasuredRegion(
        old.region(),
        box,
        hash,
        old.alone(),
        false,
        old.drawing(),
        old.scale(),
        old.resize(),
        null);
  }

  private Hash leader(Hash frame) {
    Hash at = frame;
    for (Hash next = leaders.getOrDefault(at, at);
        !next.equals(at);
        next = leaders.getOrDefault(at, at)) {
      leaders.put(at, leaders.getOrDefault(next, next));
      at = next;
    }
    return at;
  }

  private static List<Integer> rows(Table table, Block block, int owner) {
    return IntStream.range(0, table.count(block, owner))
        .mapToObj(index -> table.row(block, owner, index))
        .toList();
  }
}
