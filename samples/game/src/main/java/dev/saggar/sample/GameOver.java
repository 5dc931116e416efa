package dev.saggar.sample;

import dev.saggar.engine.storage.Storage;
import dev.saggar.engine.ui.Column;
import dev.saggar.engine.ui.Menu;
import dev.saggar.sample.Assets.TextKeys;
import java.io.IOException;

/** The round's score, and the best one. */
final class GameOver extends Screen {
  static final String BEST = "best";

  private final Round round;

  GameOver(Round round) {
    this.round = round;
  }

  @Override
  protected void onEnter() {
    Storage storage = context().storage();
    storage.putInt(BEST, Math.max(round.score(), storage.getInt(BEST, 0)));
    Column card = dialog(round.isWon() ? TextKeys.WON : TextKeys.LOST);
    card.add(label(TextKeys.FIRED, round.count(Round.Pot.FIRED)));
    card.add(label(TextKeys.SCORE, round.score())).setNodeName(TextKeys.SCORE.key());
    card.add(label(TextKeys.BEST, storage.getInt(BEST, 0)));
    try {
      storage.save();
    } catch (IOException e) {
      card.add(label(TextKeys.UNSAVED));
    }
    Menu menu = card.add(menu());
    item(menu, TextKeys.AGAIN, () -> stage().replaceAll(new Play(null), KilnRun.FADE));
    item(menu, TextKeys.LEAVE, this::onBack);
  }

  @Override
  protected void onBack() {
    stage().replaceAll(new Title(), KilnRun.FADE);
  }
}
