package dev.saggar.sample;

import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.storage.Storage;
import dev.saggar.engine.ui.Column;
import dev.saggar.engine.ui.Faces;
import dev.saggar.engine.ui.Menu;
import dev.saggar.engine.ui.Row;
import dev.saggar.engine.ui.Slider;
import dev.saggar.pack.StringId;
import dev.saggar.pack.Strings;
import dev.saggar.sample.Assets.TextKeys;
import java.util.List;
import java.util.Locale;

/** The volumes and the language. The engine saves them when the game pauses or ends. */
final class Options extends Screen {
  private static final String LANGUAGE = "language";

  static void apply(GameContext context) {
    Storage storage = context.storage();
    context.audio().setMusicVolume(storage.getFloat(TextKeys.MUSIC.key(), 0.7f));
    context.audio().setEffectsVolume(storage.getFloat(TextKeys.EFFECTS.key(), 1));
    if (storage.has(LANGUAGE)) {
      context.content().setLocale(Locale.forLanguageTag(storage.getString(LANGUAGE, "")));
    }
  }

  @Override
  protected void onEnter() {
    add(new World(stage(), new Round(content()))).setColor(0xff706878);
    Column card = card(TextKeys.OPTIONS, 0.5f);
    Column sliders = card.add(new Column(6));
    sliders.setAlignment(1);
    sliders.add(slider(TextKeys.MUSIC, context().audio().musicVolume()));
    sliders.add(slider(TextKeys.EFFECTS, context().audio().effectsVolume()));
    Menu menu = card.add(menu());
    item(menu, TextKeys.LANGUAGE, this::nextLanguage);
    item(menu, TextKeys.BACK, stage()::pop);
  }

  private Row slider(StringId name, float value) {
    Row row = new Row(8);
    row.add(label(name));
    Faces knob =
        new Faces(content().sprite(Assets.Ui.KNOB))
            .focused(content().sprite(Assets.Ui.KNOB_FOCUSED));
    row.add(
            new Slider(
                content().sprite(Assets.Ui.TRACK),
                knob,
                110,
                value,
                volume -> {
                  context().storage().putFloat(name.key(), volume);
                  apply(context());
                }))
        .setNodeName(name.key());
    return row;
  }

  private void nextLanguage() {
    Strings text = content().get(Assets.TEXT);
    List<String> languages = text.locales();
    context()
        .storage()
        .putString(
            LANGUAGE, languages.get((text.locale(content().locale()) + 1) % languages.size()));
    apply(context());
  }
}
