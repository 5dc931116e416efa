package dev.saggar.sample;

import dev.saggar.engine.scene.ColorNode;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.stage.Scene;
import dev.saggar.engine.stage.Transition;
import dev.saggar.engine.text.Align;
import dev.saggar.engine.text.Phrase;
import dev.saggar.engine.ui.Column;
import dev.saggar.engine.ui.Faces;
import dev.saggar.engine.ui.Menu;
import dev.saggar.pack.StringId;

/**
 * A scene with the game's look: a panel of labels and buttons. Each button is named by its text's
 * key.
 */
abstract class Screen extends Scene {
  static final int GOLD = 0xffffdc78;

  Screen() {
    needs(Assets.TEXT, Assets.Ui.PANEL, Assets.Sounds.PICKUP);
  }

  /** Puts a panel at some height of the safe area. */
  final Column card(StringId heading, float down) {
    Column card = safeArea().add(new Column(5), 0.5f, down, 4);
    card.setBackground(content().sprite(Assets.Ui.PANEL), 10);
    LabelNode head = card.add(label(heading));
    head.setColor(GOLD);
    head.setScale(2, 2);
    return card;
  }

  /** A panel over the dimmed scene below. */
  final Column dialog(StringId heading) {
    setOverlay(true);
    add(new ColorNode(0x90000000 | KilnRun.NIGHT));
    return card(heading, 0.5f);
  }

  final LabelNode label(StringId text) {
    return centered(content().phrase(text));
  }

  final LabelNode label(StringId text, int number) {
    return centered(content().phrase(text).set("n", number));
  }

  final Faces faces() {
    return new Faces(content().sprite(Assets.Ui.BUTTON))
        .focused(content().sprite(Assets.Ui.BUTTON_FOCUSED));
  }

  final Menu menu() {
    return new Menu(faces(), 2);
  }

  final void item(Menu menu, StringId text, Runnable action) {
    menu.add(
            label(text),
            () -> {
              click();
              action.run();
            })
        .setNodeName(text.key());
  }

  final void click() {
    context().audio().play(content().sound(Assets.Sounds.PICKUP), 0.4f, 0, 1.5f);
  }

  final void showOptions() {
    stage().push(new Options(), Transition.slide(0.35f, Transition.Direction.LEFT));
  }

  private static LabelNode centered(Phrase phrase) {
    LabelNode label = new LabelNode(phrase);
    label.setLayout(0, Align.CENTER);
    return label;
  }
}
