package dev.saggar.testing.damage;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.action.Actions;
import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Pose;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.map.MapGrid;
import dev.saggar.engine.map.MapView;
import dev.saggar.engine.particles.ParticleEmitter;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.ParticleNode;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.text.Align;
import dev.saggar.pack.Animations;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Cells;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Layer;
import dev.saggar.pack.Sheet;
import java.util.List;
import java.util.Locale;

/** Loads an asset, and draws it in each way that the engine has. */
final class Drawing {
  /** A sound pack may have a million, which is slow and shows nothing more. */
  private static final int MOST_PARTICLES_TO_RUN = 2000;

  private final ContentManager content;
  private final SpriteBatch batch;
  private final Refusals refusals;

  Drawing(ContentManager content, SpriteBatch batch, Refusals refusals) {
    this.content = content;
    this.batch = batch;
    this.refusals = refusals;
  }

  void asset(Entry entry) {
    String name = entry.name();
    refusals.attempt(() -> content.preload(name).finish());
    if (entry.is(AssetType.SPRITE)) {
      draw(content.sprite(name));
    } else if (entry.is(AssetType.SHEET)) {
      Sheet sheet = content.get(AssetType.SHEET, name);
      refusals.each(sheet.frameCount(), i -> draw(content.textures().region(sheet.frame(i))));
      refusals.guess(() -> draw(content.frame(name, "wedge")));
      refusals.guess(() -> draw(content.frame("box")));
    } else if (entry.is(AssetType.ANIMATIONS)) {
      Animations file = content.get(AssetType.ANIMATIONS, name);
      refusals.each(file.count(), i -> play(new SpriteAnimation(content.textures(), file.get(i))));
      refusals.guess(() -> content.animation(name, "walk"));
    } else if (entry.is(AssetType.PARTICLES)) {
      emit(name);
    } else if (entry.is(AssetType.FONT)) {
      LabelNode label = new LabelNode(content.font(name), "aa a?\ta\naaaa");
      label.setLayout(7, Align.CENTER);
      label.draw(batch);
    } else if (entry.is(AssetType.STRINGS)) {
      for (String tag : List.of("en", "he")) {
        content.setLocale(Locale.forLanguageTag(tag));
        refusals.guess(
            () -> {
              LabelNode label = new LabelNode(content.phrase(name, "k"));
              label.setLayout(7, Align.START);
              label.draw(batch);
              label.text();
            });
      }
    } else if (entry.is(AssetType.SHADER)) {
      batch.setEffect(content.effect(name));
      batch.fill(0, 0, 1, 1);
      batch.setEffect(null);
    } else if (entry.is(AssetType.MODEL)) {
      batch.draw(content.model(name), 0, 0, 16, 16);
    } else if (entry.is(AssetType.MAP)) {
      draw(content.map(name));
    }
  }

  private void draw(TextureRegion region) {
    batch.draw(region, 1, 1);
    batch.draw(region, 0, 0, 20, 10);
    batch.drawRotated(region, 8, 8, 30);
    batch.draw(region.part(1, 1, 2, 2), new Pose().at(4, 4).scale(2, 2).flip(true, false));
  }

  private void play(SpriteAnimation animation) {
    draw(animation.loopedFrameAt(9));
    Node node = new SpriteNode(animation.frameAt(0.3f));
    node.run(Actions.forever(Actions.animate(animation, (sprite, frame, notification) -> {})));
    node.update(1.5f);
    node.draw(batch);
  }

  private void emit(String name) {
    ParticleEmitter emitter = content.particles(name, 1);
    Node node = new ParticleNode(emitter);
    if (content.get(AssetType.PARTICLES, name).capacity() <= MOST_PARTICLES_TO_RUN) {
      node.update(0.5f);
    }
    emitter.bounds(new Bounds());
    node.draw(batch);
  }

  private void draw(MapView view) {
    view.update(0.1f);
    refusals.attempt(() -> view.bounds(new Bounds()));
    MapGrid grid = view.grid();
    int column = grid.columnAt(grid.centerX(1, 1), grid.objectY(2, 2));
    int row = grid.rowAt(grid.objectX(2, 2), grid.centerY(1, 1));
    refusals.each(view.map().layerCount(), i -> view.draw(batch, i, i + 1));
    for (int i = 0; i < view.map().layerCount(); i++) {
      Layer layer = view.map().layer(i);
      if (layer.kind() == Layer.Kind.TILES) {

        view.setCell(layer, 0, 0, Cells.EMPTY);
        view.cell(layer, column, row);
        view.draw(batch, layer, (same, top, bottom) -> {});
      }
    }
  }
}
