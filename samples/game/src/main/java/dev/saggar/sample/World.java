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
import dev.saggar.engine.stage.Stage;
import dev.saggar.pack.AssetId;
import dev.saggar.pack.Layer;
import dev.saggar.pack.Particles;
import dev.saggar.pack.Sound;
import dev.saggar.pack.StringId;
import dev.saggar.sample.Assets.TextKeys;

/** The yard, with its cast and its effects. It covers its parent, and follows the potter. */
final class World extends Node implements Round.Listener {
  private static final StringId[] PRAISE = {
    TextKeys.WELL_FIRED, TextKeys.LOVELY_GLAZE, TextKeys.NO_CRACK
  };
  private static final float WARM_UP_SECONDS = 3;
  private static final int BUZZ_MILLIS = 40;

  private final Stage stage;
  private final ContentManager content;
  private final MapView map;
  private final Layer props;
  private final Yard yard;
  private final Round round;
  private final Cast cast;
  private boolean followsPotter = true;
  private int bursts;
  private int firings;

  World(Stage stage, Round round) {
    this.stage = stage;
    this.round = round;
    content = stage.context().content();
    map = content.map(Assets.Maps.YARD);
    yard = round.yard;
    props = map.map().layer("props");
    cast = new Cast(content, yard, round);
    particles(Assets.Effects.EMBERS, yard.chimney.x(), yard.chimney.y()).update(WARM_UP_SECONDS);
  }

  void lookAtTheChimney() {
    followsPotter = false;
  }

  /** Each pot on the stack sounds higher. */
  @Override
  public void pickedUp(int pot) {
    stage
        .context()
        .audio()
        .play(
            content.sound(Assets.Sounds.PICKUP),
            0.7f,
            0,
            0.875f + round.count(Round.Pot.CARRIED) / 8f);
    particles(Assets.Effects.SPARKLE, yard.pots.get(pot).x(), yard.pots.get(pot).y() - 6);
  }

  @Override
  public void fired() {
    Sound fanfare = content.sound(Assets.Sounds.FIRED);
    stage.context().audio().play(fanfare);
    stage.context().services().vibrator().vibrate(BUZZ_MILLIS);
    float x = yard.kiln.left() + yard.kiln.width() / 2;
    particles(Assets.Effects.SPARKLE, x, yard.kiln.top() - 12);
    LabelNode label = add(new LabelNode(content.phrase(PRAISE[firings++ % PRAISE.length])));
    label.setColor(Screen.GOLD);
    label.setPosition(x - (float) Math.rint(label.width() / 2), yard.kiln.top() - 36);
    label.run(
        Actions.sequence(
            Actions.moveBy(fanfare.seconds(), 0, -14).eased(Easing.QUAD_OUT),
            Actions.delay(0.5f),
            Actions.fadeTo(0.3f, 0),
            Actions.removeSelf()));
  }

  @Override
  protected void onUpdate(float seconds) {
    map.update(seconds);
    cast.update(seconds);
    aim();
  }

  @Override
  protected void onDraw(SpriteBatch batch) {
    map.draw(batch, 0, props.index());
    map.draw(batch, props, cast);
    map.draw(batch, props.index() + 1, map.map().layerCount());
  }

  /**
   * Enlarges the yard to cover the screen, with whole pixels to each of the art's, and stops at its
   * edges.
   */
  void aim() {
    Camera camera = stage.camera();
    float width = camera.visibleWidth();
    float height = camera.visibleHeight();
    float scale =
        (float)
                Math.ceil(
                    camera.scale()
                        * Math.max(1, Math.max(width / yard.width, height / yard.height)))
            / camera.scale();
    setScale(scale, scale);
    setPosition(
        -scale * edge(round.potter.x, width / scale, yard.width),
        -scale
            * edge(
                followsPotter ? round.potter.y - 30 : yard.chimney.y(),
                height / scale,
                yard.height));
  }

  private Node particles(AssetId<Particles> kind, float x, float y) {
    ParticleNode node = add(new ParticleNode(content.particles(kind, bursts++)));
    node.setSpace(this);
    node.setPosition(x, y);
    node.setRemovesWhenFinished(true);
    return node;
  }

  private static float edge(float middle, float view, float size) {
    return (float) Math.floor(Math.max(0, Math.min(size - view, middle - view / 2)));
  }
}
