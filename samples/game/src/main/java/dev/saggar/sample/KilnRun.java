package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.Filter;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.map.MapView;
import dev.saggar.engine.services.SafeArea;
import dev.saggar.pack.Value;
import org.jspecify.annotations.Nullable;

/** The potter carries pots to the kiln before time runs out. */
public final class KilnRun implements Game {
  /** The width of the view, in the art's pixels. */
  public static final int WIDTH = 400;

  public static final int HEIGHT = 240;

  private static final int BARS = 0xff1c1418;

  private final Camera worldCamera = new Camera(Camera.Viewport.PIXEL_PERFECT, WIDTH, HEIGHT);
  private final Camera screenCamera = new Camera(Camera.Viewport.PIXEL_PERFECT, WIDTH, HEIGHT);
  private final Steering steering = new Steering();
  private final Bounds safe = new Bounds();

  @SuppressWarnings("NullAway.Init") // The loop calls start first.
  private GameContext context;

  @SuppressWarnings("NullAway.Init")
  private SpriteBatch batch;

  @SuppressWarnings("NullAway.Init")
  private Round round;

  @SuppressWarnings("NullAway.Init")
  private World world;

  @SuppressWarnings("NullAway.Init")
  private Overlay overlay;

  @Override
  public void start(GameContext context) {
    this.context = context;
    batch = new SpriteBatch(context.graphics());
    batch.setFilter(Filter.NEAREST);
    context.services().display().keepAwake(true);
    context.content().preload().finish();
    load(context.savedState());
  }

  @Override
  public void contentChanged() {
    load(round.save());
  }

  @Override
  public byte[] saveState() {
    return round.save();
  }

  @Override
  public void input(InputEvent event) {
    if (event.isPress(Key.BACK) || event.isPress(PadButton.SELECT)) {
      if (round.phase() == Round.Phase.TITLE) {
        context.exit();
      }
      round.reset(Round.Phase.TITLE);
    } else if (round.phase() != Round.Phase.PLAYING && overlay.isReady() && confirms(event)) {
      round.reset(Round.Phase.PLAYING);
    }
  }

  @Override
  public void update(float seconds) {
    steering.read(context.input(), worldCamera, round.potter);
    round.update(seconds, steering.x(), steering.y());
    world.update(seconds);
    world.aim(worldCamera);
    overlay.keepWithin(safeView());
    overlay.update(seconds);
  }

  @Override
  public void draw() {
    context.graphics().clear(BARS);
    batch.begin(worldCamera);
    world.draw(batch);
    batch.end();
    batch.begin(screenCamera);
    overlay.draw(batch);
    batch.end();
  }

  /** Makes everything from the content as it is now, and carries on from a saved state. */
  private void load(byte @Nullable [] state) {
    ContentManager content = context.content();
    Value rules = content.get(Assets.RULES);
    MapView map = content.map(Assets.Maps.YARD);
    Yard yard = new Yard(map.map());
    round = new Round(yard, rules);
    if (state != null) {
      round.restore(state);
    }
    world =
        new World(
            content,
            map,
            yard,
            round,
            rules.get("praise"),
            new Feedback(content, context.services()));
    overlay = new Overlay(content, round, rules.get("title").asString());
    round.setListener(world);
  }

  /** The part of the view that nothing covers, in whole pixels of the art. */
  private Bounds safeView() {
    SafeArea covered = context.services().display().safeArea();
    int width = context.graphics().width();
    int height = context.graphics().height();
    screenCamera.resize(width, height);
    float left = screenCamera.worldX((float) covered.left(), 0);
    float top = screenCamera.worldY(0, (float) covered.top());
    float right = screenCamera.worldX((float) (width - covered.right()), 0);
    float bottom = screenCamera.worldY(0, (float) (height - covered.bottom()));
    return safe.set(
        Math.max(0, (float) Math.rint(left)),
        Math.max(0, (float) Math.rint(top)),
        Math.min(WIDTH, (float) Math.rint(right)),
        Math.min(HEIGHT, (float) Math.rint(bottom)));
  }

  private static boolean confirms(InputEvent event) {
    return event.isPress(Key.ENTER)
        || event.isPress(Key.SPACE)
        || event.isPress(PadButton.A)
        || event.isPress(PadButton.START)
        || event.type() == InputEvent.Type.POINTER_DOWN;
  }
}
