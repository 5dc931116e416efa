package dev.saggar.cli;

import dev.saggar.build.Presenters;
import dev.saggar.cli.internal.terminal.Columns;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.Presenter;
import dev.saggar.pipeline.internal.text.EnumWords;
import dev.saggar.pipeline.internal.text.Sizes;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.JsonWriter;
import dev.saggar.pipeline.presentation.TextTable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** {@code saggar inspect}. */
final class InspectCommand implements PackCommand {
  @Override
  public String word() {
    return "inspect";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("List a pack, or describe one asset.")
        .pack()
        .optional("ASSET", "The asset to describe.")
        .variant()
        .plugins()
        .json();
  }

  @Override
  public int run(Arguments arguments, Presenters presenters, Terminal terminal) {
    Pack pack = NamedPacks.first(arguments, presenters.types());
    NamedPacks.noteOthers(arguments, terminal);
    List<Entry> entries = NamedPacks.entries(arguments, pack);
    boolean one = !arguments.rest().isEmpty();
    if (arguments.has(Arguments.JSON)) {
      terminal.json(json -> write(pack, entries, presenters, one, json));
    } else if (one) {
      describeOne(pack, entries.get(0), presenters.of(entries.get(0)), terminal.out());
    } else {
      list(pack, entries, presenters, terminal.out());
    }
    return SUCCESS;
  }

  private static void write(
      Pack pack, List<Entry> entries, Presenters presenters, boolean inFull, JsonWriter json) {
    json.object(
        () -> {
          json.field("bytes", pack.size()).field("scale", pack.scale());
          json.objects(
              "variants",
              pack.variants(),
              variant ->
                  json.field("scale", variant.scale())
                      .field("formats", List.copyOf(variant.formats())));
          json.objects(
              "assets",
              entries,
              entry -> {
                if (inFull) {
                  AssetJson.writeInFull(entry, presenters.of(entry), json);
                } else {
                  AssetJson.writeEntry(entry, json);
                }
              });
          json.objects(
              "pages",
              pack.pageCount(),
              index -> {
                Page page = pack.page(index);
                json.field("atlas", page.atlas())
                    .field("width", page.width())
                    .field("height", page.height());
                json.field("format", page.format())
                    .field("bytes", page.storedSize())
                    .field("borrowed", page.isBorrowed())
                    .field("gpuBytes", page.byteSize());
                json.field("opaque", page.isOpaque())
                    .field("filter", page.filter())
                    .field("wrap", page.wrap())
                    .field("mipmaps", page.mipmaps());
                json.field("psnr", Float.isFinite(page.psnr()) ? page.psnr() : null);
              });
        });
  }

  private static void list(Pack pack, List<Entry> entries, Presenters presenters, Screen out) {
    Columns assets = new Columns("Asset", "Type", "Holds");
    entries.forEach(
        entry -> assets.add(entry.name(), entry.type(), presenters.of(entry).summary(entry)));
    assets.print(out);
    Columns pages = new Columns("Page", "Atlas", "Size", "Format", "Quality", "In the pack");
    long gpuBytes = 0;
    for (int i = 0; i < pack.pageCount(); i++) {
      Page page = pack.page(i);
      pages.add(
          "" + i,
          page.atlas(),
          Words.size(page.width(), page.height()),
          EnumWords.of(page.format())
              + (page.mipmaps() == 0 ? "" : ", " + Words.count(page.mipmaps(), "mipmap")),
          Float.isFinite(page.psnr()) ? Sizes.tenths(page.psnr()) + " dB" : "exact",
          page.isBorrowed() ? "borrowed" : Sizes.bytes(page.storedSize()));
      gpuBytes += page.byteSize();
    }
    pages.print(out);
    Columns variants = new Columns("Variant", "Scale", "Formats", "");
    for (int i = 0; pack.variants().size() > 1 && i < pack.variants().size(); i++) {
      Pack variant = pack.variants().get(i);
      String formats =
          variant.formats().stream().map(EnumWords::of).collect(Collectors.joining(", "));
      variants.add(
          "" + i,
          Words.number(variant.scale()),
          formats,
          variant.equals(pack) ? "listed above" : "");
    }
    variants.print(out);
    out.line(
        Words.count(entries.size(), "asset")
            + ", "
            + Words.count(pack.pageCount(), "page")
            + "; pack "
            + Sizes.bytes(pack.size())
            + ", GPU "
            + Sizes.bytes(gpuBytes));
  }

  private static void describeOne(Pack pack, Entry entry, Presenter<?> presenter, Screen out) {
    String summary = presenter.summary(entry);
    out.styled(Style.STRONG, entry.name()).line(" (" + entry.type() + "): " + summary);
    out.line("Made from " + String.join(", ", entry.sources()));
    Set<Integer> pages = new TreeSet<>();
    for (int i = 0; i < entry.regionCount(); i++) {
      pages.add(pack.regions().page(entry.region(i)));
    }
    pages.remove(-1);
    for (int page : pages) {
      out.line("Drawn from page " + page + ", of the atlas " + pack.page(page).atlas());
    }
    out.line("");
    presenter.table(entry).ifPresent(table -> print(table, out));
  }

  private static void print(TextTable table, Screen out) {
    Columns columns = new Columns(table.headings().toArray(String[]::new));
    table.rows().forEach(row -> columns.add(row.toArray(String[]::new)));
    columns.print(out);
  }
}
