package dev.saggar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.cli.internal.describe.AssetJson;
import dev.saggar.cli.internal.picture.PageImage;
import dev.saggar.cli.internal.terminal.Json;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sheet;
import dev.saggar.pack.Sprite;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** {@code saggar extract}. */
final class ExtractCommand implements Command {
  @Override
  public String word() {
    return "extract";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Write assets back as ordinary files.")
        .pack()
        .rest("ASSET", "The assets to write (default: all).")
        .output("DIR", true, "The folder to write to.")
        .variant()
        .json();
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Pack pack = NamedPacks.first(arguments);
    List<Entry> entries = NamedPacks.entries(arguments, pack);
    OutputFolder folder =
        new OutputFolder(arguments.path(Arguments.OUTPUT).orElseThrow(), terminal);
    List<Map.Entry<Path, Sprite>> pictures = new ArrayList<>();
    for (Entry entry : entries) {
      String name = entry.name();
      if (entry.is(AssetType.SPRITE)) {
        pictures.add(Map.entry(folder.claimPng(name), pack.sprite(name)));
      } else if (entry.is(AssetType.SHEET)) {
        Sheet sheet = pack.sheet(name);
        for (int i = 0; i < sheet.frameCount(); i++) {
          pictures.add(
              Map.entry(folder.claimPng(name + "/" + sheet.frame(i).name()), sheet.frame(i)));
        }
      } else if (AssetJson.hasContent(entry)) {
        String text =
            Json.toText(
                json ->
                    json.object(
                        () -> {
                          AssetJson.writeEntry(entry, json);
                          AssetJson.writeContent(pack, entry, json);
                        }));
        OutputFolder.write(folder.claim(name + ".json"), ByteBuffer.wrap(text.getBytes(UTF_8)));
      } else {
        OutputFolder.write(folder.claim(name), entry.bytes());
      }
    }
    // Page by page, so that each is inflated once and only one is held.
    SortedMap<Integer, List<Map.Entry<Path, Sprite>>> byPage = new TreeMap<>();
    pictures.forEach(
        picture ->
            byPage
                .computeIfAbsent(
                    pack.regions().page(picture.getValue().region()), page -> new ArrayList<>())
                .add(picture));
    byPage.forEach(
        (page, onPage) -> {
          PageImage image = new PageImage(pack, page);
          onPage.parallelStream()
              .forEach(
                  picture ->
                      OutputFolder.write(
                          picture.getKey(), image.cut(picture.getValue().region()).toPng()));
        });
    folder.report("Extracted", arguments.has(Arguments.JSON));
    return SUCCESS;
  }
}
