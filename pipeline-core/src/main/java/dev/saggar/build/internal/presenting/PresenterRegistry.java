package dev.saggar.build.internal.presenting;

import dev.saggar.build.internal.importing.Guard;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Raw;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Presenter;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The presenters that a class loader offers, by tag. */
public final class PresenterRegistry {
  private static final String BUILT_IN = "dev.saggar.presenters.";

  private final Map<String, GuardedPresenter<?>> byTag = new TreeMap<>();

  /** Throws {@link ContentException} if one cannot be loaded, or two have the same tag. */
  public static PresenterRegistry load(ClassLoader loader) {
    PresenterRegistry registry = new PresenterRegistry();
    try {
      for (Presenter<?> presenter : ServiceLoader.load(Presenter.class, loader)) {
        registry.add(presenter);
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw Guard.unloadable("a presenter", e);
    }
    // Without them a build would succeed, and its class of ids would lack every frame.
    if (!registry.byTag.containsKey(AssetType.RAW.tag())) {
      throw Guard.unloadable(
          "the built-in presenters", "dev.saggar:presenters is not on the class path");
    }
    return registry;
  }

  PresenterRegistry() {}

  /** The presenter of an asset's type, or one with only the defaults if it has none. */
  public Presenter<?> of(Entry entry) {
    Presenter<?> found = byTag.get(entry.type());
    Presenter<Raw> asBytes = () -> AssetType.RAW;
    return found == null || !entry.is(found.assetType()) ? asBytes : found;
  }

  /** The types that have a presenter. */
  public List<AssetType<?>> types() {
    return byTag.values().stream().<AssetType<?>>map(Presenter::assetType).toList();
  }

  void add(Presenter<?> presenter) {
    GuardedPresenter<?> guarded;
    try {
      guarded = new GuardedPresenter<>(presenter);
    } catch (Exception | Error e) {
      throw Guard.unloadable(presenter.getClass().getName(), e);
    }
    String tag = guarded.assetType().tag();
    GuardedPresenter<?> rival = byTag.get(tag);
    if (rival == null || givesWay(rival, guarded)) {
      byTag.put(tag, guarded);
    } else if (!givesWay(guarded, rival)) {
      throw Guard.unloadable(
          guarded.name(), rival.name() + " already presents the type " + rival.assetType());
    }
  }

  /** A plug-in may have had a tag before Saggar took it for a type of its own. */
  private static boolean givesWay(GuardedPresenter<?> one, GuardedPresenter<?> other) {
    return one.name().startsWith(BUILT_IN) && !one.assetType().equals(other.assetType());
  }
}
