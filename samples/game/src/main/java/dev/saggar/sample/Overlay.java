package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.action.Actions;
import dev.saggar.engine.action.Easing;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.text.Align;
import org.jspecify.annotations.Nullable;

/** What lies over the yard: the title, the HUD or the end panel, as the round goes on. */
final class Overlay extends Node {

  private static final int GOLD = 0xffffdc78;
  private static final int CARD_WIDTH = 232;
  private static final int CARD_HEIGHT = 88;
  private static final int CARD_TOP = 148;
  private static final float SLIDE_SECONDS = 0.5f;

  private final ContentManager content;
  private final Round round;
  private final String title;
  private final Hud hud;
  private final Node cards;
  private Round.@Nullable Phase shown;
  private @Nullable Node card;
  private float age;

  Overlay(ContentManager content, Round round, String title) {
    this.content = content;
    this.round = round;
    this.title = title;
    hud = add(new Hud(content, round));
    hud.setVisible(false);
    cards = add(new Node());
  }

  static SpriteNode panel(ContentManager content, int x, int y, int width, int height) {
    SpriteNode panel = new SpriteNode(content.sprite(Assets.Ui.PANEL));
    panel.setAnchor(0, 0);
    panel.setPosition((float) x, (float) y);
    panel.setSize((float) width, (float) height);
    return panel;
  }

  /** Moves everything clear of the system's bars and cut-outs. */
  void keepWithin(Bounds safe) {
    hud.keepWithin(safe);
    cards.setPosition(0, safe.bottom() - KilnRun.HEIGHT);
  }

  /** False while the end panel slides in, so that a last frantic tap does not skip it. */
  boolean isReady() {
    return round.phase() == Round.Phase.TITLE || (shown == round.phase() && age > SLIDE_SECONDS);
  }

  @Override
  protected void onUpdate(float seconds) {
    age += seconds;
    if (shown == round.phase()) {
      return;
    }
    shown = round.phase();
    age = 0;
    hud.setVisible(shown != Round.Phase.TITLE);
    if (card != null) {
      card.remove();
    }
    card =
        switch (round.phase()) {
          case TITLE -> titleCard();
          case PLAYING -> null;
          case ENDED -> endCard();
        };
  }

  private Node titleCard() {
    Node card =
        card(
            title,
            "Carry every pot to the kiln in time.\nWalk with the arrows, or hold a finger down.",
            "Enter or tap to start");
    SpriteNode logo = card.add(new SpriteNode(content.sprite(Assets.Ui.LOGO)));
    logo.setPosition(CARD_WIDTH / 2f, -18);
    return card;
  }

  private Node endCard() {
    int fired = round.count(Round.Pot.FIRED);
    boolean won = fired == round.potCount();
    return card(
        won ? "A full kiln!" : "Time is up",
        "You fired "
            + fired
            + " of "
            + round.potCount()
            + " pots"
            + (won ? "\nwith " + round.secondsLeft() + " s to spare." : "."),
        "Enter or tap to play again");
  }

  private Node card(String heading, String body, String prompt) {
    Node card =
        cards.add(
            panel(
                content,
                (KilnRun.WIDTH - CARD_WIDTH) / 2,
                KilnRun.HEIGHT,
                CARD_WIDTH,
                CARD_HEIGHT));
    card.run(Actions.moveTo(SLIDE_SECONDS, card.x(), CARD_TOP).eased(Easing.BACK_OUT));
    LabelNode head = line(card, heading, 7);
    head.setColor(GOLD);
    head.setScale(2, 2);
    line(card, body, 35);
    line(card, prompt, 66)
        .run(
            Actions.forever(Actions.sequence(Actions.fadeTo(0.6f, 0.4f), Actions.fadeTo(0.6f, 1))));
    return card;
  }

  private LabelNode line(Node card, String text, float y) {
    LabelNode label = card.add(new LabelNode(content.font(Assets.Fonts.GLAZE), text));
    label.setLayout(CARD_WIDTH, Align.CENTER);
    label.setAnchor(0.5f, 0);
    label.setPosition(CARD_WIDTH / 2f, y);
    return label;
  }
}
