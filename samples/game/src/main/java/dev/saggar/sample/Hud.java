package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.action.Actions;
import dev.saggar.engine.action.Easing;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.ui.Anchors;
import org.jspecify.annotations.Nullable;

/** The clock, and a place for each pot. */
final class Hud extends Anchors {
  private static final int MARGIN = 4;
  private static final int HEIGHT = 26;
  private static final int SLOT = 14;
  private static final int HURRY_SECONDS = 10;
  private static final int HURRY = 0xffff7058;
  private static final int EMPTY = 0x70000000;

  private final Round round;
  private final Pottery pottery;

  private final LabelNode clock;
  private final SpriteNode[] slots;
  private final Round.@Nullable Pot[] shown;
  private final StringBuilder digits = new StringBuilder();
  private final Action pop = Actions.scaleTo(0.3f, 1, 1).eased(Easing.BACK_OUT);

  Hud(ContentManager content, Round round) {
    this.round = round;
    pottery = new Pottery(content);
    slots = new SpriteNode[round.potCount()];
    shown = new Round.Pot[slots.length];

    Node timer = panel(content, 44, 0);
    SpriteNode hourglass = timer.add(new SpriteNode(content.sprite(Assets.Ui.HOURGLASS)));
    hourglass.setAnchor(0, 0);
    hourglass.setPosition(9, 7);
    clock = timer.add(new LabelNode(content.font(Assets.Fonts.GLAZE), ""));
    clock.setPosition(22, 7);

    Node shelf = panel(content, slots.length * SLOT + 16f, 1);
    for (int pot = 0; pot < slots.length; pot++) {
      slots[pot] = shelf.add(new SpriteNode(pottery.raw(pot)));
      slots[pot].setPosition(8 + (pot + 0.5f) * SLOT, 19);
    }
    onUpdate(0);
  }

  @Override
  protected void onUpdate(float seconds) {
    digits.setLength(0);
    clock.setText(digits.append(round.secondsLeft()));
    clock.setColor(round.secondsLeft() <= HURRY_SECONDS ? HURRY : Colors.WHITE);
    for (int pot = 0; pot < slots.length; pot++) {
      Round.Pot state = round.pot(pot);
      if (state != shown[pot]) {
        boolean isNews = shown[pot] != null;
        shown[pot] = state;
        slots[pot].setRegion(state == Round.Pot.FIRED ? pottery.fired(pot) : pottery.raw(pot));
        slots[pot].setColor(state == Round.Pot.WAITING ? EMPTY : Colors.WHITE);
        if (isNews) {
          slots[pot].setScale(1.6f, 1.6f);
          slots[pot].run(pop);
        }
      }
    }
  }

  private Node panel(ContentManager content, float width, float across) {
    SpriteNode panel = add(new SpriteNode(content.sprite(Assets.Ui.PANEL)), across, 0, MARGIN);
    panel.setSize(width, HEIGHT);
    return panel;
  }
}
