package dev.saggar.build.internal.importing;

import dev.saggar.build.internal.region.MeasuredRegion;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.content.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The assets of a folder, and the files that became part of them instead of being stored. */
public final class Catalog {
  private final SortedMap<String, WrittenAsset> assets = new TreeMap<>(Names::compare);
  private final SortedMap<String, List<String>> absorbed = new TreeMap<>(Names::compare);
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  private Catalog() {}

  /** Descriptors go first, since only they can tell which pictures are not to be stored whole. */
  public static Catalog importAll(
      Session session, List<String> files, Function<String, ImportStep> steps, Workers workers) {
    Map<Boolean, List<String>> byPlainness =
        files.stream().collect(Collectors.partitioningBy(session.plugins()::isPlain));
    List<String> plain = byPlainness.getOrDefault(true, List.of());
    Catalog catalog = new Catalog();
    catalog.run(steps, "Reading", byPlainness.getOrDefault(false, List.of()), workers);
    Set<String> taken = catalog.findAbsorbed(session).keySet();
    catalog.run(
        steps,
        "Reading pictures",
        plain.stream().filter(name -> !taken.contains(name)).toList(),
        workers);

    // The second round can hold descriptors too, known by content, which take or free more files.
    Map<String, List<String>> users = catalog.findAbsorbed(session);
    catalog.run(
        steps,
        "Reading pictures",
        plain.stream().filter(name -> taken.contains(name) && !users.containsKey(name)).toList(),
        workers);
    for (String name : plain) {
      WrittenAsset own = catalog.assets.get(name);
      if (users.containsKey(name) && (own == null || isPlain(own))) {
        catalog.assets.remove(name);
        catalog.absorbed.put(name, users.get(name));
      }
    }
    return catalog;
  }

  /** Sorted by name. */
  public List<WrittenAsset> assets() {
    return List.copyOf(assets.values());
  }

  /** For each file that is not stored whole, the assets that it went into. */
  public SortedMap<String, List<String>> absorbed() {
    return absorbed;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The part that has some of the assets. */
  public Catalog only(Predicate<WrittenAsset> wanted) {
    return with(assets.values().stream().filter(wanted).toList(), name -> name);
  }

  /** Other assets in place of these; {@code rename} gives the name that a file's asset now has. */
  public Catalog with(List<WrittenAsset> others, UnaryOperator<String> rename) {
    Catalog other = new Catalog();
    others.forEach(asset -> other.assets.put(asset.name(), asset));
    absorbed.forEach(
        (file, users) -> other.absorbed.put(file, users.stream().map(rename).distinct().toList()));
    return other;
  }

  private void run(
      Function<String, ImportStep> steps, String stage, List<String> files, Workers workers) {
    for (ImportStep step : workers.map(stage, files, steps)) {

      diagnostics.addAll(step.diagnostics());
      WrittenAsset asset = step.asset();
      if (asset != null) {
        assets.put(asset.name(), asset);
      }
    }
  }

  /** The sources of other assets, unless used whole, found by a guess or kept by a rule. */
  private Map<String, List<String>> findAbsorbed(Session session) {
    Map<String, List<String>> users = new HashMap<>();
    Set<String> kept = new HashSet<>();
    for (WrittenAsset asset : assets.values()) {
      kept.addAll(asset.guessed());
      for (MeasuredRegion measured : asset.regions()) {
        String picture = measured.region().picture().file();
        if (measured.region().use() != Region.Use.CUT && !picture.equals(asset.name())) {
          kept.add(picture);
        }
      }
      for (String source : asset.sources().subList(1, asset.sources().size())) {
        users.computeIfAbsent(source, name -> new ArrayList<>()).add(asset.name());
      }
    }
    users
        .keySet()
        .removeIf(
            name -> kept.contains(name) || session.settings().flag(name, Settings.KEEP, false));
    return users;
  }

  private static boolean isPlain(WrittenAsset asset) {
    return asset.type().equals(AssetType.SPRITE.tag()) || asset.type().equals(AssetType.RAW.tag());
  }
}
