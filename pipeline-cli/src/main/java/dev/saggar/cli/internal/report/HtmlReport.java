package dev.saggar.cli.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.Presenters;
import dev.saggar.cli.internal.terminal.Json;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Puts the page together. All that comes from the pack goes into one JSON element, which the
 * scripts show only as text; the page's policy lets nothing run but those scripts.
 */
public final class HtmlReport {
  /** The most that the pages' pictures may take, before base64 adds a third. */
  private static final long PICTURE_BYTES = 18_000_000;

  private static final List<String> STYLES =
      List.of("theme", "layout", "controls", "overview", "lists", "atlases", "details");
  private static final List<String> SCRIPTS =
      List.of(
          "dom",
          "words",
          "model",
          "search",
          "pictures",
          "widgets",
          "treemap",
          "copies",
          "advice",
          "worst",
          "overview",
          "viewer",
          "atlases",
          "assets",
          "duplicates",
          "details",
          "app");

  private HtmlReport() {}

  /** Takes the packs by the names of their files. */
  public static String html(Map<String, Pack> packs, Presenters presenters) {
    String style = join(STYLES, ".css");
    String script = "'use strict';\n" + join(SCRIPTS, ".js");
    PageVisits visits = new PageVisits();
    PagePictures pictures = new PagePictures(packs.values(), visits);
    SoundFiles sounds = new SoundFiles(packs.values(), presenters);
    List<VariantFacts> variants = new ArrayList<>();
    packs.forEach(
        (file, pack) ->
            pack.variants()
                .forEach(
                    variant ->
                        variants.add(
                            new VariantFacts(
                                file, variant, presenters, pictures, sounds, visits))));
    List<byte[]> pngs = new ArrayList<>(pictures.fit(PICTURE_BYTES, visits));
    Portraits portraits = new Portraits(packs.values(), presenters, pngs);
    String facts =
        Json.toEmbedded(
            json ->
                json.object(
                    () -> {
                      json.field("packs", List.copyOf(packs.keySet()));
                      json.field("bytes", packs.values().stream().mapToLong(Pack::size).sum());
                      json.objects(
                          "variants", variants, variant -> variant.write(json, pngs, portraits));
                    }));
    // The facts go in last, so that nothing in them is taken for a slot.
    return resource("page.html")
        .replace("{{style-hash}}", hash(style))
        .replace("{{script-hash}}", hash(script))
        .replace("{{style}}", style)
        .replace("{{script}}", script)
        .replace("{{pictures}}", elements("picture", pngs) + elements("sound", sounds.files()))
        .replace("{{facts}}", facts);
  }

  /** An element each, so that the browser decodes only those that are looked at. */
  private static String elements(String kind, List<byte[]> files) {
    return files.stream()
        .map(Base64.getEncoder()::encodeToString)
        .map(file -> "<script type=\"text/plain\" class=\"" + kind + "\">" + file + "</script>")
        .collect(Collectors.joining("\n"));
  }

  private static String join(List<String> names, String extension) {
    return names.stream().map(name -> resource(name + extension)).collect(Collectors.joining("\n"));
  }

  private static String resource(String name) {
    try (InputStream stream = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      // A browser drops carriage returns before it checks a hash, and a checkout may add them.
      return new String(stream.readAllBytes(), UTF_8).replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
