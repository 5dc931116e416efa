package dev.saggar.engine.stage;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.ui.Anchors;
import dev.saggar.engine.ui.Controls;
import dev.saggar.pack.AssetId;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One screen of a game. It is a node as large as the visible screen, with 0, 0 at the top left. It
 * is called in the order enter, resume, pause, exit, and may resume and pause many times between.
 * Only the top scene gets time and input.
 */
public abstract class Scene extends Node {
  final Controls controls = new Controls(this);
  final Set<String> assets = new LinkedHashSet<>();
  @Nullable Stage stage;

  /** How it came, which is undone when it is popped. */
  Transition arrival = Transition.CUT;

  boolean overlay;

  private final Anchors safeArea = add(new Anchors());

  /** A scene with nothing in it. Make its nodes in {@link #onEnter}. */
  protected Scene() {
    safeArea.setZ(1);
  }

  /**
   * The stage that it is on, from {@link #onEnter} on.
   *
   * @throws IllegalStateException before then
   */
  public final Stage stage() {
    if (stage == null) {
      throw new IllegalStateException(
          "this scene has not entered a stage; make its nodes in onEnter");
    }
    return stage;
  }

  /** The stage's context. */
  public final GameContext context() {
    return stage().context();
  }

  /** The stage's content. */
  public final ContentManager content() {
    return context().content();
  }

  /** A child at z 1 that covers what bars and cut-outs leave free. Add to it what must be seen. */
  public final Anchors safeArea() {
    return safeArea;
  }

  /** What routes its touches and holds its focus. */
  public final Controls controls() {
    return controls;
  }

  /**
   * Names assets to load before it enters, behind a loading screen if that takes long. They are
   * freed when it exits, unless another scene on the stage needs them. Call it in the constructor.
   */
  protected final void needs(String... names) {
    Collections.addAll(assets, names);
  }

  /** As {@link #needs(String...)}, by id. */
  protected final void needs(AssetId<?> first, AssetId<?>... more) {
    assets.add(first.name());
    for (AssetId<?> id : more) {
      assets.add(id.name());
    }
  }

  /** With true, the scene below it is drawn behind it, as for a pause menu. */
  protected final void setOverlay(boolean overlay) {
    this.overlay = overlay;
  }

  /** It has joined the stage, with its size and its assets. */
  protected void onEnter() {}

  /** It is on top, and the game is running. */
  protected void onResume() {}

  /** It is covered or about to exit, or the game is hidden. */
  protected void onPause() {}

  /** It has left the stage, or the game has ended. */
  protected void onExit() {}

  /** Its size or its safe area has changed since it entered. */
  protected void onResize() {}

  /** An event that no node used. Return true for one that should not lead to {@link #onBack}. */
  protected boolean onInput(InputEvent event) {
    return false;
  }

  /** Android's back, Escape, or above the first scene a pad's B. By default it pops the scene. */
  protected void onBack() {
    stage().pop();
  }

  /** As {@link dev.saggar.engine.game.Game#contentChanged}. */
  protected void onContentChanged() {}
}
