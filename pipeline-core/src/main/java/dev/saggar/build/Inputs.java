package dev.saggar.build;

import dev.saggar.build.internal.cache.DiagnosticCodec;
import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.build.internal.folder.Stamp;
import dev.saggar.build.internal.hash.Encoder;
import dev.saggar.build.internal.hash.Hash;
import java.util.Collection;
import java.util.List;

/**
 * What a build saw of its folder, by stamps alone.
 *
 * @param unlisted the files outside the folder, or hidden in it, that it looked for
 * @param stamps covers those and every listed file
 * @param reliable whether the next edit is sure to change {@code stamps}
 */
record Inputs(List<String> unlisted, Hash stamps, boolean reliable) {
  static final Inputs UNKNOWN = new Inputs(List.of(), new Hash(0, 0), false);

  static Inputs of(AssetTree tree, List<String> unlisted) {
    Encoder all = new Encoder();
    boolean reliable = true;
    for (Collection<String> names : List.of(tree.listedFiles(), unlisted)) {
      all.integer(names.size());
      for (String name : names) {
        Stamp stamp = tree.stamp(name);
        all.text(name).wide(stamp.value());
        reliable &= stamp.reliable();
      }
    }
    DiagnosticCodec.write(tree.problems(), all);
    return new Inputs(unlisted, all.toHash(), reliable);
  }
}
