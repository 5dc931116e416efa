package dev.saggar.presenters.internal;

import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.ModelView;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Model;
import dev.saggar.pack.Regions;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.Exhibit;
import dev.saggar.pipeline.presentation.ExhibitContext;
import dev.saggar.pipeline.presentation.Extraction;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A model, from a three-quarter view. */
public final class ModelPresenter implements Presenter<Model> {
  private static final float SIDE = 256;
  private static final float YAW = -35;
  private static final float PITCH = 25;

  /** In degrees a second. */
  private static final float SPIN = 30;

  @Override
  public AssetType<Model> assetType() {
    return AssetType.MODEL;
  }

  @Override
  public String summary(Entry entry) {
    Model model = view(entry);
    return Words.count(model.triangleCount(), "triangle")
        + " in "
        + Words.count(model.partCount(), "part");
  }

  @Override
  public Optional<TextTable> table(Entry entry) {
    Model model = view(entry);
    TextTable rows = new TextTable("Node", "Triangles", "Colour", "Texture");
    for (int part = 0; part < model.partCount(); part++) {
      int region = model.region(part);
      Regions regions = model.pack().regions();
      rows.add(
          model.nodeName(part),
          Words.whole(model.triangleCount(part)),
          color(model, part),
          region < 0 ? "" : Words.size(regions.fullWidth(region), regions.fullHeight(region)));
    }
    return Optional.of(rows);
  }

  @Override
  public void writeJson(Entry entry, JsonWriter json) {
    Model model = view(entry);
    json.field("triangles", model.triangleCount())
        .field("vertices", model.vertexCount())
        .field("center", List.of(model.center(0), model.center(1), model.center(2)))
        .field("radius", model.radius());
    json.objects(
        "parts",
        model.partCount(),
        part -> {
          json.field("node", model.nodeName(part))
              .field("triangleCount", model.triangleCount(part))
              .field("color", color(model, part))
              .field("translucent", model.isTranslucent(part))
              .field("twoSided", model.isTwoSided(part))
              .field(
                  "transform",
                  IntStream.range(0, 12)
                      .mapToObj(i -> model.transform(part, i % 3, i / 3))
                      .toList());
          if (model.region(part) >= 0) {
            json.key("texture")
                .object(() -> RegionJson.write(model.pack(), model.region(part), json));
          }
        });
  }

  private static String color(Model model, int part) {
    return String.format(Locale.ROOT, "#%08x", model.color(part));
  }

  @Override
  public void extract(Entry entry, Extraction out) {
    out.json();
  }

  @Override
  public boolean hasPortrait() {
    return true;
  }

  /** It turns as time passes. */
  @Override
  public Optional<Exhibit> exhibit(Entry entry, ExhibitContext context) {
    ModelView model = new ModelView(context.textures(), view(entry)).setRotation(YAW, PITCH, 0);
    return Optional.of(
        new Exhibit() {
          @Override
          public Bounds bounds() {
            return new Bounds().set(0, 0, SIDE, SIDE);
          }

          @Override
          public void update(float seconds) {
            model.setRotation((model.yaw() + SPIN * seconds) % 360, PITCH, 0);
          }

          @Override
          public void draw(SpriteBatch batch) {
            batch.draw(model, 0, 0, SIDE, SIDE);
          }
        });
  }
}
