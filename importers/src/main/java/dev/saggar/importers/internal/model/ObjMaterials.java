package dev.saggar.importers.internal.model;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.TextureOptions;
import dev.saggar.pack.Page;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Reference;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.ModelContent;
import dev.saggar.pipeline.content.ModelContent.Material;
import dev.saggar.pipeline.content.ModelContent.Surface;
import dev.saggar.pipeline.content.Region;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The MTL files of one OBJ file. */
final class ObjMaterials {
  /** What modelling programs show a surface with no material in. */
  private static final Material PLAIN = new Material(0xffcccccc, null, 0, false, true, true);

  private static final Material WHITE = new Material(-1, null, 0, false, true, true);

  /** The options of a texture, which stand before its file's name. */
  private static final Pattern OPTIONS =
      Pattern.compile("(-[a-z]+ +((on|off|[rgbmlz]|[-+]?[\\d.]+) +){1,3}){0,12}");

  /** Stands for a space in a file's name, of which the library would keep the last word. */
  private static final char SPACE = '\uffff';

  private record Defined(Mtl mtl, Location location) {}

  private final ImportContext context;
  private final Map<String, Defined> defined = new HashMap<>();
  private final Map<String, Location> used = new HashMap<>();
  private final Set<String> loaded = new HashSet<>();
  private boolean lacksFile;

  /** Whether the material that is being read has given its {@code d}. */
  private boolean hasOpacity;

  ObjMaterials(ImportContext context) {
    this.context = context;
  }

  /** One name with spaces, or several names. */
  void load(String names, Location location) {
    boolean several = names.matches("(?i).*\\.mtl +\\S.*");
    for (String name : several ? names.split("(?i)(?<=\\.mtl) +") : new String[] {names}) {
      if (loaded.add(name)) {
        Optional<Source> file =
            context.guess(Reference.toFile("material file", name.replace("\"", ""), location));
        file.ifPresent(this::read);
        if (file.isEmpty()) {
          lacksFile = true;
          Problems.missing(context, location, "cannot find the material file \"" + name + '"');
        }
      }
    }
  }

  private void read(Source file) {
    Statements statements = new Statements(file.text(), file.name(), this::wanted);
    try {
      MtlReader.read(statements)
          .forEach(mtl -> defined.put(mtl.getName(), new Defined(mtl, file.location())));
    } catch (IOException | RuntimeException e) {
      // The library meets a missing number with whatever exception that happens to cause.
      throw statements.unreadable();
    }
  }

  /**
   * Programs disagree on which way {@code Tr} runs, so it counts only where there is no {@code d}.
   */
  private String wanted(String statement) {
    String keyword = Statements.keyword(statement);
    hasOpacity = keyword.equals("d") || (hasOpacity && !keyword.equals("newmtl"));
    boolean wanted =
        List.of("newmtl", "kd", "d", "map_kd", "map_d").contains(keyword)
            || (keyword.equals("tr") && !hasOpacity);
    String rest = Statements.rest(statement);
    Matcher options = OPTIONS.matcher(rest);
    if (keyword.startsWith("map_") && options.lookingAt()) {
      rest = options.group() + rest.substring(options.end()).replace(' ', SPACE);
    }
    return wanted ? keyword + " " + rest : "";
  }

  void use(String name, Location location) {
    used.putIfAbsent(name, location);
  }

  /** {@code painted} is whether any vertex of the file has a colour of its own. */
  Surface surface(String name, Vertices vertices, List<Vertices.Corner> corners, boolean painted) {
    Defined found = defined.get(name);
    if (found == null) {
      // Blender's words for no material.
      if (!lacksFile && !List.of("", "(null)", "None").contains(name)) {
        Problems.missing(
            context,
            Objects.requireNonNull(used.get(name)),
            "no material file has the material \"" + name + '"');
      }
      return vertices.surface(corners, painted ? WHITE : PLAIN, uv -> uv);
    }
    TextureOptions map = found.mtl().getMapKdOptions();
    FloatTuple scale = map == null ? null : map.getS();
    FloatTuple offset = map == null ? null : map.getO();
    return vertices.surface(
        corners,
        material(found, map),
        uv ->
            new float[] {
              uv[0] * at(scale, 0, 1) + at(offset, 0, 0),
              1 - (uv[1] * at(scale, 1, 1) + at(offset, 1, 0))
            });
  }

  private Material material(Defined found, @Nullable TextureOptions map) {
    Mtl mtl = found.mtl();
    Page.Wrap wrap =
        map != null && Boolean.TRUE.equals(map.isClamp()) ? Page.Wrap.CLAMP : Page.Wrap.REPEAT;
    ModelContent.Texture texture =
        Optional.ofNullable(map)
            .map(TextureOptions::getFileName)
            .map(path -> path.replace("\"", "").replace(SPACE, ' '))
            .flatMap(path -> Problems.picture(context, path, found.location()))
            .map(picture -> new ModelContent.Texture(Region.whole(picture), wrap, wrap, false))
            .orElse(null);
    // Some exporters write 0 for "opaque", and nobody means a material to be invisible.
    float opacity = mtl.getD() == null || mtl.getD() <= 0 ? 1 : mtl.getD();
    float red = at(mtl.getKd(), 0, map == null ? 0.8f : 1);
    int color = Vertices.color(red, at(mtl.getKd(), 1, red), at(mtl.getKd(), 2, red), opacity);
    // Maya writes black beside a texture, which is to replace it.
    color |= map != null && (color & 0xffffff) == 0 ? 0xffffff : 0;
    boolean translucent = opacity < 1 || (texture != null && mtl.getMapDOptions() != null);
    return new Material(
        color, texture, texture == null || translucent ? 0 : 0.5f, translucent, true, true);
  }

  private static float at(@Nullable FloatTuple tuple, int index, float otherwise) {
    return tuple == null || index >= tuple.getDimensions() ? otherwise : tuple.get(index);
  }
}
