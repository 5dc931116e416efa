package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.action.Actions;
import dev.saggar.engine.action.Easing;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.map.MapView;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.ParticleNode;
import dev.saggar.pack.Layer;
import dev.saggar.pack.Value;

/** Draws the yard, with its cast and its effects. */
final class World implements Round.Listener {
  private static final int GOLD = 0xffffdc78;
  private static final float WARM_UP_SECONDS = 3;

  private final ContentManager content;
  private final MapView map;
  private final Layer props;
  private final Yard yard;
  private final Round round;
  private final Value praise;
  private final Cast cast;
  private final Node effects = new Node();
  private final Feedback feedback;
  private int bursts;
  private int firings;

  World(
      ContentManager content,
      MapView map,
      Yard yard,
      Round round,
      Value praise,
      Feedback feedback) {
    this.content = content;
    this.map = map;
    this.yard = yard;
    this.round = round;
    this.praise = praise;
    this.feedback = feedback;
    props = map.map().layer("props");
    cast = new Cast(content, yard, round);
    effects
        .add(new ParticleNode(content.particles(Assets.Effects.EMBERS, 0)))
        .setPosition(yard.chimney.x(), yard.chimney.y());
    effects.update(WARM_UP_SECONDS);
  }

  @Override
  public void pickedUp(int pot) {
    feedback.pickedUp();
    sparkle(yard.pots.get(pot).x(), yard.pots.get(pot).y() - 6);
  }

  @Override
  public void fired() {
    feedback.fired();
    float x = yard.kiln.left() + yard.kiln.width() / 2;
    sparkle(x, yard.kiln.top() - 12);
    String words = praise.get(firings++ % praise.size()).asString();
    LabelNode label = effects.add(new LabelNode(content.font(Assets.Fonts.GLAZE), words));
    label.setColor(GOLD);
    label.setPosition(x - (float) Math.rint(label.width() / 2), yard.kiln.top() - 36);
    label.run(
        Actions.sequence(
            Actions.moveBy(feedback.fanfareSeconds(), 0, -14).eased(Easing.QUAD_OUT),
            Actions.delay(0.5f),
            Actions.fadeTo(0.3f, 0),
            Actions.remove()));
  }

  void update(float seconds) {
    map.update(seconds);
    cast.update(seconds);
    effects.update(seconds);
  }

  /** Follows the potter, and stops at the map's edges. The title looks at the chimney. */
  void aim(Camera camera) {
    float y = round.phase() == Round.Phase.TITLE ? yard.chimney.y() : round.potter.y - 30;
    camera.lookAt(
        within(round.potter.x, KilnRun.WIDTH, yard.width), within(y, KilnRun.HEIGHT, yard.height));
  }

  void draw(SpriteBatch batch) {
    map.draw(batch, 0, props.index());
    map.draw(batch, props, cast);
    map.draw(batch, props.index() + 1, map.map().layerCount());
    effects.draw(batch);
  }

  private void sparkle(float x, float y) {
    ParticleNode burst =
        effects.add(new ParticleNode(content.particles(Assets.Effects.SPARKLE, ++bursts)));
    burst.setPosition(x, y);
    burst.setRemovesWhenFinished(true);
  }

  private static float within(float middle, float view, float size) {
    return (float) Math.rint(Math.max(view / 2, Math.min(size - view / 2, middle)));
  }
}
