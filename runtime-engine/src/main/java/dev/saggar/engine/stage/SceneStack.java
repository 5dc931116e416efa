package dev.saggar.engine.stage;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.Preload;
import dev.saggar.engine.game.GameContext;
import dev.saggar.pack.AssetType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scenes that are on a stage: the order of their calls, and the assets that they hold. */
final class SceneStack {
  /** From the bottom. */
  final List<Scene> scenes = new ArrayList<>();

  private boolean topIsResumed;
  private boolean focusShown;

  @Nullable Scene top() {
    return scenes.isEmpty() ? null : scenes.get(scenes.size() - 1);
  }

  void resume() {
    Scene top = top();
    if (top != null && !topIsResumed) {
      topIsResumed = true;
      top.controls.setFocusShown(focusShown);
      top.onResume();
    }
  }

  void pause() {
    Scene top = top();
    if (top != null && topIsResumed) {
      topIsResumed = false;
      focusShown = top.controls.isFocusShown();
      top.controls.cancel();
      top.onPause();
    }
  }

  /** Takes scenes off the top, and frees what neither the others nor the next one needs. */
  void remove(int count, @Nullable Scene next, GameContext context) {
    pause();
    Set<String> unneeded = new LinkedHashSet<>();
    for (int left = Math.min(count, scenes.size()); left > 0; left--) {
      Scene scene = scenes.remove(scenes.size() - 1);
      scene.onExit();
      unneeded.addAll(scene.assets);
    }
    for (Scene scene : scenes) {
      unneeded.removeAll(scene.assets);
    }
    if (next != null) {
      unneeded.removeAll(next.assets);
      // This counts the next scene's pages as used, so that those which it shares stay.
      load(next, context);
    }
    for (String name : unneeded) {
      context.content().unload(name);
      if (isSound(name, context.content())) {
        context.audio().unload(context.content().sound(name));
      }
    }
  }

  /**
   * Starts to decode a scene's sounds. Returns its pages to upload, or null if it needs nothing.
   */
  static @Nullable Preload load(Scene scene, GameContext context) {
    for (String name : scene.assets) {
      if (isSound(name, context.content())) {
        context.audio().load(context.content().sound(name));
      }
    }
    return scene.assets.isEmpty()
        ? null
        : context.content().preload(scene.assets.toArray(new String[0]));
  }

  private static boolean isSound(String name, ContentManager content) {
    return content.packs().stream()
        .anyMatch(
            pack ->
                pack.has(AssetType.SOUND, name)
                    || (pack.has(AssetType.RAW, name)
                        && pack.raw(name)
                            .name()
                            .matches("(?is).*\\.(wav|aiff?|flac|mp3|ogg|opus)")));
  }
}
