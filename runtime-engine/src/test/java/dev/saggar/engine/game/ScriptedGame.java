package dev.saggar.engine.game;

import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.input.InputEvent;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A game that lists the calls that it gets, and runs what a test asks for inside them. */
final class ScriptedGame implements Game {
  final Queue<String> calls = new ConcurrentLinkedQueue<>();
  final Map<String, Runnable> once = new ConcurrentHashMap<>();
  volatile GameContext context;
  private SpriteBatch batch;

  @Override
  public void start(GameContext context) {
    this.context = context;
    batch = new SpriteBatch(context.graphics());
    call("start");
  }

  @Override
  public void update(float seconds) {
    call(seconds >= 0 && seconds <= 0.1f ? "update" : "a step of " + seconds);
  }

  @Override
  public void draw() {
    batch.begin();
    batch.fill(0, 0, 1, 1);
    call("draw");
    batch.end();
  }

  @Override
  public void input(InputEvent event) {
    call("text " + event.codePoint());
  }

  @Override
  public void resize(int width, int height) {
    call("resize " + width + "x" + height);
  }

  @Override
  public void resume() {
    call("resume");
  }

  @Override
  public void pause() {
    call("pause");
  }

  @Override
  public void idle() {
    call("idle");
  }

  @Override
  public void focusChanged(boolean focused) {
    call("focus " + focused);
  }

  @Override
  public byte[] saveState() {
    call("save");
    return new byte[] {42};
  }

  @Override
  public void insetsChanged(int left, int top, int right, int bottom) {
    call("insets " + List.of(left, top, right, bottom));
  }

  @Override
  public void configurationChanged() {
    call("configuration");
  }

  @Override
  public void trimMemory(boolean critical) {
    call("trim " + critical);
  }

  @Override
  public void stop() {
    call("stop");
  }

  /** The calls, less those whose number depends on the clock. */
  List<String> events() {
    return calls.stream().filter(call -> !call.matches("update|draw|idle")).toList();
  }

  private void call(String call) {
    calls.add(call);
    Runnable action = once.remove(call);
    if (action != null) {
      action.run();
    }
  }
}
