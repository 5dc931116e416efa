package dev.saggar.sample;

import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.ui.Column;
import dev.saggar.engine.ui.Menu;
import dev.saggar.sample.Assets.TextKeys;

/** The first screen, over the yard. */
final class Title extends Screen {
  Title() {
    needs(Assets.Maps.YARD, Assets.Ui.LOGO);
  }

  @Override
  protected void onEnter() {
    add(new World(stage(), new Round(content()))).lookAtTheChimney();
    safeArea().add(new SpriteNode(content().sprite(Assets.Ui.LOGO)), 0.5f, 0, 6);
    Column card = card(TextKeys.TITLE, 1);
    card.add(label(TextKeys.HELP));
    Menu menu = card.add(menu());
    item(menu, TextKeys.PLAY, () -> stage().replace(new Play(null), KilnRun.FADE));
    item(menu, TextKeys.OPTIONS, this::showOptions);
    card.add(label(TextKeys.BEST, context().storage().getInt(GameOver.BEST, 0)))
        .setNodeName(GameOver.BEST);
  }
}
