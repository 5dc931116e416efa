package dev.saggar.engine.stage;

import dev.saggar.engine.Preload;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.graphics.Affine;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadButton;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A game that is a stack of scenes. A change of scene is made at the start of the next update,
 * after any earlier one has ended; while one waits for that, further requests are ignored. From the
 * request to the end of its transition, input events are dropped. When the last scene is popped,
 * the game ends. A subclass that overrides a method of {@link Game} must call this one's.
 *
 * <pre>{@code
 * public final class Shooter extends Stage {
 *   public Shooter() { super(Camera.Viewport.EXTEND, 480, 320); }
 *
 *   protected Scene firstScene() { return new Title(); }
 * }
 * }</pre>
 */
public abstract class Stage implements Game {
  /** A shorter load leaves the last picture up, since a loading screen would only flash. */
  private static final float PATIENCE = 0.15f;

  private static final class Change {
    final int pops;
    final @Nullable Scene scene;

    /** Null undoes the arrival of the scene that is on top by then. */
    final @Nullable Transition transition;

    Change(int pops, @Nullable Scene scene, @Nullable Transition transition) {
      this.pops = pops;
      this.scene = scene;
      this.transition = transition;
    }
  }

  private final View view;
  private final SceneStack stack = new SceneStack();
  private final Queue<Change> changes = new ArrayDeque<>();
  private final Affine shift = new Affine();
  private @Nullable GameContext context;
  private @Nullable SpriteBatch batch;
  private int background = Colors.BLACK;
  private boolean running;

  /** Whether a change that was asked for before this update is still waiting. */
  private boolean waitedAnUpdate;

  private Transition transition = Transition.CUT;

  /** The seconds of the transition so far, or of the load before it. */
  private float time;

  private @Nullable Scene arriving;
  private @Nullable Preload loading;

  /**
   * A stage whose scenes are this many points, as far as the viewport allows on a screen of another
   * shape.
   */
  protected Stage(Camera.Viewport viewport, float width, float height) {
    view = new View(new Camera(viewport, width, height));
  }

  /** Called once, when the game starts. It may also push further scenes. */
  protected abstract Scene firstScene();

  /**
   * Draws the loading screen, with a share from 0 to 1 done, in a view of some points. By default
   * it is a plain bar.
   */
  protected void drawLoading(SpriteBatch batch, float progress, float width, float height) {
    batch.setColor(0xff606060);
    batch.fill(width / 4, height * 0.49f, width / 2, height / 50);
    batch.setColor(Colors.WHITE);
    batch.fill(width / 4, height * 0.49f, width / 2 * progress, height / 50);
  }

  /** What the host gave it, from {@link #firstScene} on. */
  public final GameContext context() {
    return Objects.requireNonNull(context, "the game has not started");
  }

  /** The batch that it draws with, whose filter may be set. */
  public final SpriteBatch batch() {
    return Objects.requireNonNull(batch, "the game has not started");
  }

  /** The camera, for turning pixels into points. It does not move: to scroll, move a node. */
  public final Camera camera() {
    return view.camera;
  }

  /** The colour behind the scenes and of any bars, as 0xRRGGBB; black at first. */
  public final void setBackground(int rgb) {
    background = rgb | Colors.BLACK;
  }

  /** The scene on top, or null while there is none. */
  public final @Nullable Scene top() {
    return stack.top();
  }

  /** Whether a change of scene is waiting, loading or in its transition. */
  public final boolean isChanging() {
    return !changes.isEmpty() || isBusy();
  }

  /** Puts a scene over the others. */
  public final void push(Scene scene, Transition transition) {
    request(new Change(0, scene, transition));
  }

  /** Puts a scene in the place of the top one. */
  public final void replace(Scene scene, Transition transition) {
    request(new Change(1, scene, transition));
  }

  /** Puts a scene in the place of all the others. */
  public final void replaceAll(Scene scene, Transition transition) {
    request(new Change(Integer.MAX_VALUE, scene, transition));
  }

  /** Takes the top scene off, by the reverse of the transition that brought it. */
  public final void pop() {
    request(new Change(1, null, null));
  }

  /** Takes the top scene off. */
  public final void pop(Transition transition) {
    request(new Change(1, null, transition));
  }

  @Override
  public void start(GameContext context) {
    this.context = context;
    batch = new SpriteBatch(context.graphics());
    view.measure(context);
    context.content().setScale(view.camera.scale());
    begin(new Change(0, firstScene(), Transition.CUT));
  }

  @Override
  public void input(InputEvent event) {
    Scene top = top();
    if (top == null
        || isChanging()
        || top.controls.input(event, view.camera)
        || top.onInput(event)) {
      return;
    }
    if (event.isPress(Key.BACK) || (event.isPress(PadButton.B) && stack.scenes.size() > 1)) {
      top.onBack();
    }
  }

  @Override
  public void update(float seconds) {
    view.measure(context());
    time += seconds;
    if (loading != null && loading.step()) {
      if (showsLoading() && transition.seconds > 0) {
        view.photograph(context().graphics(), this::drawView);
      }
      arrive();
    }
    waitedAnUpdate = false;
    while (!isBusy() && !changes.isEmpty()) {
      begin(changes.remove());
    }
    waitedAnUpdate = !changes.isEmpty();
    for (int i = 0; i < stack.scenes.size(); i++) {
      Scene scene = stack.scenes.get(i);
      if (view.fit(scene)) {
        scene.onResize();
      }
      boolean runs = i == stack.scenes.size() - 1 && loading == null;
      if (runs) {
        scene.update(seconds);
      }
      scene.controls.update(runs ? seconds : 0);
    }
  }

  @Override
  public void draw() {
    drawView();
  }

  @Override
  public void resume() {
    running = true;
    if (loading == null) {
      stack.resume();
    }
  }

  @Override
  public void pause() {
    running = false;
    stack.pause();
  }

  @Override
  public void contentChanged() {
    for (Scene scene : stack.scenes) {
      scene.onContentChanged();
    }
  }

  @Override
  public void trimMemory(boolean critical) {
    if (!isBusy()) {
      view.release();
    }
  }

  @Override
  public void stop() {
    stack.remove(Integer.MAX_VALUE, null, context());
  }

  /** A scene runs during its transition, and one that asks in each update means it once. */
  private void request(Change change) {
    if (!waitedAnUpdate) {
      changes.add(change);
    }
  }

  private boolean isBusy() {
    return loading != null || time < transition.seconds;
  }

  private boolean showsLoading() {
    return loading != null && (time > PATIENCE || view.still() == null);
  }

  private void begin(Change change) {
    Scene top = top();
    Scene next = change.scene;
    if (next != null && next.stage != null) {
      throw new IllegalArgumentException(
          "a scene enters only once; make a new " + next.getClass().getSimpleName());
    }
    if (next == null && stack.scenes.size() <= 1) {
      context().exit();
      return;
    }
    Transition chosen =
        change.transition != null
            ? change.transition
            : Objects.requireNonNull(top).arrival.reversed();
    if (top != null && (chosen.seconds > 0 || (next != null && !next.assets.isEmpty()))) {
      view.photograph(context().graphics(), this::drawView);
    }
    transition = chosen;
    time = 0;
    stack.remove(change.pops, next, context());
    arriving = next;
    loading = next == null ? null : SceneStack.load(next, context());
    if (loading == null || loading.step()) {
      arrive();
    }
  }

  private void arrive() {
    Scene scene = arriving;
    arriving = null;
    loading = null;
    time = 0;
    if (scene != null) {
      scene.stage = this;
      scene.arrival = transition;
      stack.scenes.add(scene);
      view.fit(scene);
      scene.onEnter();
      scene.controls.update(0);
    }
    if (running) {
      stack.resume();
    }
  }

  private void drawView() {
    SpriteBatch batch = batch();
    TextureRegion still = view.still();
    context().graphics().clear(background);
    batch.begin(view.camera);
    if (loading != null && showsLoading()) {
      drawLoading(batch, loading.progress(), view.width, view.height);
    } else if (still != null && loading != null) {
      batch.draw(still, 0, 0, view.width, view.height);
    } else if (still != null && isBusy()) {
      float share = time / transition.seconds;
      batch.pushTransform(
          shift
              .reset()
              .translate(
                  transition.shiftX(share) * view.width, transition.shiftY(share) * view.height));
      drawScenes(batch);
      batch.popTransform();
      transition.draw(batch, still, share, view.width, view.height);
    } else {
      drawScenes(batch);
    }
    batch.end();
  }

  private void drawScenes(SpriteBatch batch) {
    int first = stack.scenes.size() - 1;
    while (first > 0 && stack.scenes.get(first).overlay) {
      first--;
    }
    for (int i = Math.max(0, first); i < stack.scenes.size(); i++) {
      stack.scenes.get(i).draw(batch);
    }
  }
}
