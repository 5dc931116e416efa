package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.action.Actions;
import dev.saggar.engine.action.Easing;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.SpriteNode;
import org.jspecify.annotations.Nullable;

/** The clock, and a place for each pot. */
final class Hud extends Node {
  private static final int MARGIN = 4;
  private static final int HEIGHT = 26;
  private static final int SLOT = 14;
  private static final int HURRY_SECONDS = 10;
  private static final int HURRY = 0xffff7058;
  private static final int EMPTY = 0x70000000;

  private final Round round;
  private final Pottery pottery;
  private final Node timer;
  private final Node shelf;
  private final int shelfWidth;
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

    timer = add(Overlay.panel(content, 0, 0, 44, HEIGHT));
    SpriteNode hourglass = timer.add(new SpriteNode(content.sprite(Assets.Ui.HOURGLASS)));
    hourglass.setAnchor(0, 0);
    hourglass.setPosition(9, 7);
    clock = timer.add(new LabelNode(content.font(Assets.Fonts.GLAZE), ""));
    clock.setPosition(22, 7);

    shelfWidth = slots.length * SLOT + 16;
    shelf = add(Overlay.panel(content, 0, 0, shelfWidth, HEIGHT));
    for (int pot = 0; pot < slots.length; pot++) {
      slots[pot] = shelf.add(new SpriteNode(pottery.raw(pot)));
      slots[pot].setPosition(8 + (pot + 0.5f) * SLOT, 19);
    }
  }

  /** Puts the two panels in the top corners of a part of the view. */
  void keepWithin(Bounds safe) {
    timer.setPosition(safe.left() + MARGIN, safe.top() + MARGIN);
    shelf.setPosition(safe.right() - MARGIN - shelfWidth, safe.top() + MARGIN);
  }

  @Override
  protected void onUpdate(float seconds) {
    digits.setLength(0);
    clock.setText(digits.append(round.secondsLeft()));
    clock.setColor(round.secondsLeft() <= HURRY_SECONDS ? HURRY : Colors.WHITE);
    for (int pot = 0; pot < slots.length; pot++) {
      Round.Pot state = round.pot(pot);
      if (state != shown[pot]) {
        shown[pot] = state;
        slots[pot].setRegion(state == Round.Pot.FIRED ? pottery.fired(pot) : pottery.raw(pot));
        slots[pot].setColor(state == Round.Pot.WAITING ? EMPTY : Colors.WHITE);
        if (state != Round.Pot.WAITING) {
          slots[pot].setScale(1.6f, 1.6f);
          slots[pot].run(pop);
        }
      }
    }
  }
}
