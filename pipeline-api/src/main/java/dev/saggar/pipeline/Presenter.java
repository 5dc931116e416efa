package dev.saggar.pipeline;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import dev.saggar.pipeline.presentation.Extraction;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.PartIds;
import dev.saggar.pipeline.presentation.RegionGroup;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * Shows the assets of one type in the tools: {@code inspect}, {@code extract}, {@code render},
 * {@code preview}, the report and the class of ids. The defaults treat an asset as bytes, so
 * override only what the type can do better. Presenters are found by {@link ServiceLoader}, and one
 * instance serves many threads at once.
 *
 * @param <T> the type's view
 */
public interface Presenter<T> {
  /** The type to present. No two presenters may have the same tag. */
  AssetType<T> assetType();

  /** Opens an asset, for the other methods. */
  default T view(Entry entry) {
    return entry.pack().get(assetType(), entry.name());
  }

  /** A few words on what the asset holds, such as "12 frames"; by default, its size. */
  default String summary(Entry entry) {
    return Sizes.bytes(entry.storedSize());
  }

  /** What {@code inspect} lists of one asset, such as a row for each frame. */
  default Optional<TextTable> table(Entry entry) {
    return Optional.empty();
  }

  /**
   * A few rows of figures on an asset that the report's first page shows, such as one for each
   * language.
   */
  default Optional<TextTable> figures(Entry entry) {
    return Optional.empty();
  }

  /**
   * Adds the asset's content to a JSON object, which already has the fields {@code name}, {@code
   * type}, {@code sources} and {@code bytes}.
   */
  default void writeJson(Entry entry, JsonWriter json) {}

  /** Says which files {@code extract} writes; by default, the asset's bytes under its name. */
  default void extract(Entry entry, Extraction out) {
    out.file(entry.name(), entry.bytes());
  }

  /** Lays the asset out for {@code render} and {@code preview}; empty if it has no picture. */
  default Optional<Exhibit> exhibit(Entry entry, ExhibitContext context) {
    return Optional.empty();
  }

  /**
   * Whether the report shows the asset's {@link #exhibit}, because its regions do not say how it
   * looks. That takes OpenGL.
   */
  default boolean hasPortrait() {
    return false;
  }

  /** What the report and {@code preview} play for the asset; empty if it has no sound. */
  default Optional<Sound> sound(Entry entry) {
    return Optional.empty();
  }

  /**
   * Names the asset's regions, which the report draws and searches. By default they are numbered,
   * and count as borrowed if the asset was made from several files.
   */
  default List<RegionGroup> regions(Entry entry) {
    return entry.regionCount() == 0
        ? List.of()
        : List.of(RegionGroup.numbered(entry, entry.sources().size() > 1));
  }

  /** The parts that get ids of their own, as a sheet's frames do. */
  default Optional<PartIds> partIds(Entry entry) {
    return Optional.empty();
  }

  /**
   * Of assets whose ids are spelled alike, the one of the lowest rank keeps the short id. Tilesets
   * and data have 1, sprites 2, sounds and raw files 3, and other types 0. A change renames users'
   * ids.
   */
  default int idRank() {
    return 0;
  }
}
