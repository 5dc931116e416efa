package dev.saggar.build.internal.presenting;

import dev.saggar.build.internal.importing.Guard;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.GraphicsException;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.LookupException;
import dev.saggar.pack.PackException;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import dev.saggar.pipeline.presentation.Extraction;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.PartIds;
import dev.saggar.pipeline.presentation.RegionGroup;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Turns whatever a presenter or its exhibit throws into an error that names it and the asset. */
final class GuardedPresenter<T> implements Presenter<T> {
  private final Presenter<T> presenter;
  private final AssetType<T> type;
  private final int idRank;
  private final boolean hasPortrait;

  GuardedPresenter(Presenter<T> presenter) {
    this.presenter = presenter;
    type = Objects.requireNonNull(presenter.assetType(), "its asset type is null");
    idRank = presenter.idRank();
    hasPortrait = presenter.hasPortrait();
  }

  String name() {
    return presenter.getClass().getName();
  }

  @Override
  public AssetType<T> assetType() {
    return type;
  }

  @Override
  public int idRank() {
    return idRank;
  }

  @Override
  public boolean hasPortrait() {
    return hasPortrait;
  }

  @Override
  public T view(Entry entry) {
    return call(entry, () -> presenter.view(entry));
  }

  @Override
  public String summary(Entry entry) {
    return call(entry, () -> presenter.summary(entry));
  }

  @Override
  public Optional<TextTable> table(Entry entry) {
    return call(entry, () -> presenter.table(entry));
  }

  @Override
  public Optional<TextTable> figures(Entry entry) {
    return call(entry, () -> presenter.figures(entry));
  }

  @Override
  public void writeJson(Entry entry, JsonWriter json) {
    CheckedJson checked = new CheckedJson(json);
    run(
        entry,
        () -> {
          presenter.writeJson(entry, checked);
          checked.requireNoOpenKey();
        });
  }

  @Override
  public void extract(Entry entry, Extraction out) {
    run(entry, () -> presenter.extract(entry, out));
  }

  @Override
  public Optional<Exhibit> exhibit(Entry entry, ExhibitContext context) {
    return call(entry, () -> presenter.exhibit(entry, context))
        .map(exhibit -> new GuardedExhibit(entry, exhibit));
  }

  @Override
  public Optional<Sound> sound(Entry entry) {
    return call(entry, () -> presenter.sound(entry));
  }

  @Override
  public List<RegionGroup> regions(Entry entry) {
    return call(
        entry,
        () -> {
          List<RegionGroup> groups = List.copyOf(presenter.regions(entry));
          // Later, a wrong number would look like damage to the pack.
          int count = entry.pack().regions().count();
          groups.forEach(
              group -> group.parts().forEach(part -> Objects.checkIndex(part.region(), count)));
          return groups;
        });
  }

  @Override
  public Optional<PartIds> partIds(Entry entry) {
    return call(entry, () -> presenter.partIds(entry));
  }

  private void run(Entry entry, Runnable work) {
    call(
        entry,
        () -> {
          work.run();
          return true;
        });
  }

  private <R> R call(Entry entry, Supplier<R> work) {
    try {
      return Objects.requireNonNull(work.get(), "it returned null");
    } catch (LookupException e) {
      throw blame(entry, e);
    } catch (ContentException | PackException | GraphicsException | OutOfMemoryError e) {
      // These say what is wrong with the asset, the pack or the machine.
      throw e;
    } catch (Exception | Error e) {
      throw blame(entry, e);
    }
  }

  private ContentException blame(Entry entry, Throwable failure) {
    return Guard.blame(presenter, Location.of(entry.name()), "asset", failure);
  }

  private final class GuardedExhibit implements Exhibit {
    private final Entry entry;
    private final Exhibit exhibit;

    GuardedExhibit(Entry entry, Exhibit exhibit) {
      this.entry = entry;
      this.exhibit = exhibit;
    }

    @Override
    public Bounds bounds() {
      return call(entry, exhibit::bounds);
    }

    @Override
    public void update(float seconds) {
      run(entry, () -> exhibit.update(seconds));
    }

    @Override
    public float bestMoment() {
      return call(entry, exhibit::bestMoment);
    }

    @Override
    public void draw(SpriteBatch batch) {
      run(entry, () -> exhibit.draw(batch));
    }
  }
}
