package dev.saggar.sample;

import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.stage.Transition;
import dev.saggar.engine.ui.Button;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** A round in the yard. */
final class Play extends Screen {
  private final Steering steering = new Steering();
  private final byte @Nullable [] saved;
  private boolean ending;

  @SuppressWarnings("NullAway.Init") // The stage calls onEnter first.
  private Round round;

  @SuppressWarnings("NullAway.Init")
  private World world;

  Play(byte @Nullable [] saved) {
    this.saved = saved;
    needs(Assets.Maps.YARD, Assets.Characters.POTTER, Assets.Sounds.FIRED);
    setTouchListener(steering);
  }

  byte[] save() {
    return round.save();
  }

  @Override
  protected void onEnter() {
    load(saved);
    ((KilnRun) stage()).play = this;
  }

  @Override
  protected void onExit() {
    ((KilnRun) stage()).play = null;
  }

  @Override
  protected void onResize() {
    world.aim();
  }

  @Override
  protected void onContentChanged() {
    load(round.save());
  }

  @Override
  protected void onBack() {
    stage().push(new Pause(), KilnRun.MELT);
  }

  @Override
  protected boolean onInput(InputEvent event) {
    if (event.isPress(PadButton.START)) {
      onBack();
    }
    return false;
  }

  @Override
  protected void onUpdate(float seconds) {
    if (stage().isChanging() || ending) {
      return;
    }
    steering.read(context().input(), world, round.potter);
    round.update(seconds, steering.x(), steering.y());
    ending = round.isOver();
    if (ending) {
      runAfter(0.5f, () -> stage().push(new GameOver(round), Transition.crossFade(0.5f)));
    }
  }

  /** Makes everything from the content as it is now, and carries on from a saved state. */
  private void load(byte @Nullable [] state) {
    for (Node old : new ArrayList<>(safeArea().children())) {
      old.remove();
    }
    if (world != null) {
      world.remove();
    }
    round = new Round(content());
    if (state != null) {
      round.restore(state);
    }
    world = add(new World(stage(), round));
    round.setListener(world);
    world.aim();
    safeArea().add(new Hud(content(), round));
    Button pause =
        safeArea()
            .add(
                new Button(
                    faces(), new SpriteNode(content().sprite(Assets.Ui.PAUSE)), this::onBack),
                1,
                1,
                4);
    pause.setFocusable(false);
    pause.setNodeName("pause");
  }
}
