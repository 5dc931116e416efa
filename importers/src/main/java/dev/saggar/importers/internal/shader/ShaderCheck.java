package dev.saggar.importers.internal.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.ShaderContent;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a listing into the code that the engine runs, and compiles that among the same
 * declarations. The engine gives each {@code sampler2D} as a struct, so that it can lie anywhere on
 * a page.
 */
final class ShaderCheck {
  static final String OTHER_ENGINE =
      "if this is another engine's shader, give it raw = true in saggar.toml";

  private static final String VERSION = "#version 310 es\n";

  /** It is one line, so that the code's lines keep their numbers but for the version's. */
  private static final String DECLARATIONS =
      """
      precision highp float; precision highp int; \
      struct SaggarPicture { vec4 visible; vec4 corners; vec4 size; }; \
      SaggarPicture sprite; vec2 spriteSize; float spriteMargin; vec2 worldPosition; vec3 surfaceNormal; \
      out vec4 saggarResult; \
      vec4 saggarTexture(SaggarPicture picture, vec2 at) { return picture.size; } \
      ivec2 saggarTextureSize(SaggarPicture picture, int level) { return ivec2(0); } \
      vec4 saggarTexelFetch(SaggarPicture picture, ivec2 point, int level) { return picture.size; } \
      """;

  private static final String MAIN = "\nvoid main() { saggarResult = effect(vec2(0.0)); }\n";

  private static final Pattern SAMPLER =
      Pattern.compile("\\b(?:(?:low|medium|high)p[ \\t]++)?sampler2D\\b");
  private static final Pattern SAMPLER_PRECISION =
      Pattern.compile("\\bprecision[ \\t]++\\w++[ \\t]++sampler2D[ \\t]*+;");
  private static final Pattern LOOK_UP =
      Pattern.compile("\\bt(exture|extureSize|exelFetch)(?=\\s*+\\()");
  private static final Pattern RESERVED = Pattern.compile("\\b(?:[sS]aggar\\w*+|main(?=\\s*+\\())");
  private static final Pattern EFFECT =
      Pattern.compile(
          "\\bvec4\\s++effect\\s*+\\(\\s*+(?:(?:const|in|lowp|mediump|highp)\\s++){0,3}vec2(?:\\s++\\w++)?\\s*+\\)\\s*+\\{");

  /**
   * The words that 3.10 added. They are renamed for the check, so that they mean as little as in
   * 3.00.
   */
  private static final Pattern LATER =
      Pattern.compile(
          "\\b(?:frexp|ldexp|bitfield(?:Extract|Insert|Reverse)|bitCount|find[LM]SB|uaddCarry|usubBorrow"
              + "|[iu]mulExtended|(?:un)?pack[SU]norm4x8|memoryBarrier\\w*+|buffer|shared|binding)\\b");

  private static final String RENAMED = "saggarLater_";

  private static final Pattern MESSAGE =
      Pattern.compile("^0:(\\d+): error: (?:'(.*?)' : )?\\s*(.*)", Pattern.MULTILINE);

  private final Listing listing;
  private String code = "";

  private ShaderCheck(Listing listing) {
    this.listing = listing;
  }

  static ShaderContent check(Listing listing) {
    try {
      return new ShaderCheck(listing).run();
    } catch (LinkageError e) {
      throw new ContentException(
          "no-shader-compiler",
          listing.origin(0),
          "the shader compiler did not load on "
              + System.getProperty("os.name")
              + " ("
              + System.getProperty("os.arch")
              + "): "
              + e,
          "add the natives of org.lwjgl:lwjgl and lwjgl-shaderc for this system to the class path");
    }
  }

  static ContentException error(Location location, String message, String hint) {
    return new ContentException("bad-shader", location, message, hint);
  }

  private ShaderContent run() {
    String text = listing.text().replace("__VERSION__", "300");
    byte[] expanded = bytesOf(Glslang.preprocess(VERSION + text));
    if (expanded.length > 2 * Listing.MAX_CHARACTERS) {
      throw Listing.tooLarge(listing.origin(0));
    }
    code = new String(expanded, UTF_8).substring(VERSION.length());
    Matcher reserved = RESERVED.matcher(code);
    if (!EFFECT.matcher(code).find()) {
      throw error(
          listing.origin(0),
          "the shader has no function vec4 effect(vec2 at)",
          "a file that is only included should end in .glsl; " + OTHER_ENGINE);
    } else if (reserved.find()) {
      throw error(
          at(reserved.start()),
          "the name " + reserved.group() + " belongs to the engine",
          "choose another");
    }
    code =
        SAMPLER.matcher(SAMPLER_PRECISION.matcher(code).replaceAll("")).replaceAll("SaggarPicture");
    code = LOOK_UP.matcher(code).replaceAll("saggarT$1");
    byte[] module =
        bytesOf(
            Glslang.compile(
                VERSION + DECLARATIONS + LATER.matcher(code).replaceAll(RENAMED + "$0") + MAIN));
    List<ShaderContent.Uniform> uniforms =
        new Interface(module, name -> first(name.replace(RENAMED, "")))
            .uniforms().stream()
                .map(
                    each ->
                        new ShaderContent.Uniform(
                            each.name().replace(RENAMED, ""), each.type(), each.length()))
                .toList();
    return new ShaderContent(code.replaceAll("\n\\s*+", "\n").strip(), uniforms);
  }

  /** Only the first error is reported, since the compiler's later ones mostly follow from it. */
  private byte[] bytesOf(Glslang.Result result) {
    if (result.errors().isEmpty()) {
      return result.bytes();
    }
    String errors =
        result
            .errors()
            .replace(RENAMED, "")
            .replace("saggarT", "t")
            .replaceAll("structure\\{[^}]*+visible[^}]*+}|SaggarPicture", "sampler2D");
    Matcher first = MESSAGE.matcher(errors);
    if (!first.find()) {
      throw error(
          listing.origin(0),
          errors.strip().lines().findFirst().orElse("").replaceAll("^0: error: |:$", ""),
          hint(""));
    }
    String word = first.group(2) == null ? "" : first.group(2);
    String message = first.group(3).strip().replaceAll("\\s++", " ");
    throw error(
        listing.origin(Integer.parseInt(first.group(1)) - 1),
        word.isEmpty() ? message : '"' + word + "\": " + message,
        hint(word + " " + message));
  }

  private static String hint(String message) {
    if (message.startsWith("texture") || message.startsWith("texel")) {
      return "read a picture with texture(picture, at), texelFetch or textureSize";
    } else if (message.contains("int") && message.contains("float")) {
      return "GLSL ES never turns an int into a float: write 1.0 for 1, or float(n)";
    } else if (message.contains("syntax error")) {
      return "look for a missing semicolon or bracket, here or on the line before";
    }
    return "a shader is GLSL ES 3.00";
  }

  private Location first(String name) {
    Matcher use = Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(code);
    return !name.isEmpty() && use.find() ? at(use.start()) : listing.origin(0);
  }

  private Location at(int offset) {
    return listing.origin(1 + (int) code.chars().limit(offset).filter(c -> c == '\n').count());
  }
}
