package dev.saggar.importers.internal.model;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.saggar.importers.internal.model.Vertices.Corner;
import dev.saggar.pack.internal.ModelLayout;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.ModelContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Reads a Wavefront OBJ file, as one part for each material. */
final class ObjFile {
  private static final int MAX_CORNERS = 1024;

  /** Faces name at most this many, so a file with more is no model for a game. */
  private static final int MAX_VERTICES = 3 * ModelLayout.MAX_TRIANGLES;

  private static final Pattern SPACES = Pattern.compile(" +");

  /** The library takes 0 for a broken line, and lets a number of ten digits overflow. */
  private static final Pattern NO_VERTEX = Pattern.compile("(^| )0+(/| |$)|\\d{10}");

  private static final double[] NO_COLOR = {};
  private static final float[] UNMOVED = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};

  /** {@code smoothing} is equal for faces whose normals blend where they are worked out. */
  private record Face(ObjFace corners, int smoothing, String material, int line) {}

  private final Source source;
  private final ImportContext context;
  private final Statements statements;
  private final ObjMaterials materials;
  private final DoubleStream.Builder positions = DoubleStream.builder();
  private final DoubleStream.Builder uvs = DoubleStream.builder();
  private final DoubleStream.Builder normals = DoubleStream.builder();
  private final List<double[]> colors = new ArrayList<>();
  private final List<Face> faces = new ArrayList<>();
  private final Map<String, Integer> groups = new HashMap<>();
  private final Set<String> leftOut = new TreeSet<>();
  private String material = "";
  private String group = "off";
  private long triangles;
  private int tuples;
  private boolean warned;

  private ObjFile(Source source, ImportContext context) {
    this.source = source;
    this.context = context;
    String text = source.text();
    if (text.indexOf('\0') >= 0) {
      throw Problems.damaged(source.location(), "this is not text, as a Wavefront OBJ file is");
    }
    // A huge file is refused before its vertices are read.
    Problems.checkSize(
        text.lines().filter(line -> line.startsWith("f ")).count(), 0, source.location());
    statements = new Statements(text, source.name(), this::take);
    materials = new ObjMaterials(context);
  }

  static ModelContent read(Source source, ImportContext context) {
    return new ObjFile(source, context).read();
  }

  /** Handles what the library passes over, and leaves it the geometry. */
  private String take(String statement) {
    String rest = Statements.rest(statement);
    switch (Statements.keyword(statement)) {
      case "v" -> {
        String[] words = SPACES.split(rest, 8);
        colors.add(
            words.length < 6
                ? NO_COLOR
                : Stream.of(words).skip(3).limit(3).mapToDouble(Double::parseDouble).toArray());
        return statement;
      }
      case "vt", "vn" -> {
        return statement;
      }
      case "f" -> {
        if (rest.chars().filter(c -> c == '/' || c == ' ').count() > 4 * MAX_CORNERS) {
          throw Problems.damaged(
              statements.location(), "this face has over " + MAX_CORNERS + " corners");
        } else if (NO_VERTEX.matcher(rest).find()) {
          throw Problems.damaged(
              statements.location(),
              "this face names a vertex that the file lacks; they are numbered from 1");
        }
        return statement;
      }
      case "s" -> group = rest;
      case "usemtl" -> {
        material = rest;
        materials.use(rest, statements.location());
      }
      case "mtllib" -> materials.load(rest, statements.location());
      case "l", "p" -> leftOut.add("lines and points");
      case "curv", "surf" -> leftOut.add("curves and curved surfaces");
      default -> {}
    }
    return "";
  }

  private ModelContent read() {
    BasicWritableObj sink = new BasicWritableObj();
    sink.setVertexConsumer(vertex -> add(vertex, 3, 3, positions));
    sink.setTexCoordConsumer(uv -> add(uv, 1, 2, uvs));
    sink.setNormalConsumer(normal -> add(normal, 0, 3, normals));
    sink.setFaceConsumer(this::addFace);
    try {
      ObjReader.read(statements, sink);
    } catch (IOException
        | IndexOutOfBoundsException
        | NoSuchElementException
        | IllegalArgumentException e) {
      throw statements.unreadable();
    }
    Problems.leftOut(context, source.location(), leftOut);
    float[] allUvs = floats(uvs);
    int[] allColors = colors();
    boolean painted = Arrays.stream(allColors).anyMatch(color -> color != -1);
    Vertices vertices = new Vertices(floats(positions), allUvs, floats(normals), allColors);
    Map<String, List<Corner>> byMaterial = new LinkedHashMap<>();
    for (Face face : faces) {
      cut(
          face,
          vertices,
          allUvs.length / 2,
          byMaterial.computeIfAbsent(face.material(), key -> new ArrayList<>()));
    }
    Problems.checkSize(triangles, byMaterial.size(), source.location());
    List<ModelContent.Part> parts = new ArrayList<>();
    byMaterial.forEach(
        (name, corners) ->
            parts.add(
                new ModelContent.Part(
                    "", materials.surface(name, vertices, corners, painted), UNMOVED)));
    return new ModelContent(parts);
  }

  /**
   * A tuple that may be short is filled with zeros. One that may be empty may also be no number.
   */
  private void add(FloatTuple tuple, int least, int count, DoubleStream.Builder list) {
    if (++tuples > 3 * MAX_VERTICES) {
      Problems.checkSize(Long.MAX_VALUE, 0, statements.location());
    }
    for (int i = 0; i < count; i++) {
      float number = i < tuple.getDimensions() ? tuple.get(i) : i < least ? Float.NaN : 0;
      if (!Float.isFinite(number) && least > 0) {
        throw statements.unreadable();
      }
      list.add(Float.isFinite(number) ? number : 0);
    }
  }

  private void addFace(ObjFace face) {
    if (face.getNumVertices() < 3) {
      leftOut.add("lines and points");
      return;
    }
    triangles += face.getNumVertices() - 2;
    Problems.checkSize(triangles, 0, statements.location());
    boolean flat = group.equalsIgnoreCase("off") || group.equals("0");
    int own = -1 - faces.size();
    faces.add(
        new Face(
            face,
            flat ? own : groups.computeIfAbsent(group, key -> own),
            material,
            statements.location().line()));
  }

  private void cut(Face face, Vertices vertices, int uvCount, List<Corner> out) {
    ObjFace given = face.corners();
    Location location = new Location(source.name(), face.line(), 0);
    Corner[] corners = new Corner[given.getNumVertices()];
    double[][] points = new double[corners.length][];
    for (int i = 0; i < corners.length; i++) {
      int position = given.getVertexIndex(i);
      if (position < 0 || position >= colors.size()) {
        throw Problems.damaged(
            location, "this face names a vertex that the file lacks; it has " + colors.size());
      }
      int uv = given.containsTexCoordIndices() ? given.getTexCoordIndex(i) : -1;
      boolean hasUv = uv >= 0 && uv < uvCount;
      if (given.containsTexCoordIndices() && !hasUv && !warned) {
        warned = true;
        context.warn(
            "odd-model",
            location,
            "this face names texture coordinates that the file lacks",
            "export the model again");
      }
      int normal = given.containsNormalIndices() ? given.getNormalIndex(i) : -1;
      corners[i] =
          new Corner(
              position, hasUv ? uv : -1, vertices.hasNormal(normal) ? normal : face.smoothing());
      points[i] = vertices.position(position);
    }
    int[] cuts = Polygon.triangles(points);
    for (int i = 0; i < cuts.length; i += 3) {
      vertices.weigh(corners[cuts[i]], corners[cuts[i + 1]], corners[cuts[i + 2]]);
    }
    Arrays.stream(cuts).forEach(corner -> out.add(corners[corner]));
  }

  /** Some programs write them from 0 to 255. */
  private int[] colors() {
    double full =
        colors.stream().flatMapToDouble(Arrays::stream).anyMatch(channel -> channel > 2) ? 255 : 1;
    return colors.stream()
        .mapToInt(
            rgb ->
                rgb.length == 0
                    ? -1
                    : Vertices.color(rgb[0] / full, rgb[1] / full, rgb[2] / full, 1))
        .toArray();
  }

  private static float[] floats(DoubleStream.Builder list) {
    double[] wide = list.build().toArray();
    float[] numbers = new float[wide.length];
    for (int i = 0; i < wide.length; i++) {
      numbers[i] = (float) wide[i];
    }
    return numbers;
  }
}
