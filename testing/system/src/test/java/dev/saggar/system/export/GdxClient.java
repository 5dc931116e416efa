package dev.saggar.system.export;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.maps.tiled.renderers.BatchTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.HexagonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricStaggeredTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Array;
import dev.saggar.bench.GdxHost;
import dev.saggar.bench.GdxOnMesa;
import dev.saggar.desktop.Headless;
import dev.saggar.engine.graphics.RenderTexture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** libGDX on Mesa. */
final class GdxClient implements Client {
  private final Headless headless = Headless.open(1, 1);
  private final List<TextureAtlas> atlases = new ArrayList<>();
  private final SpriteBatch batch;
  private Path export;

  GdxClient() {
    GdxHost.install(GdxOnMesa.gl(), 1, 1);
    batch = new SpriteBatch();
  }

  @Override
  public void load(Path folder, int scale) throws IOException {
    export = scale == 0 ? folder : folder.resolve(String.valueOf(scale));
    atlases.clear();
    try (Stream<Path> files = Files.walk(export)) {
      for (Path file : files.filter(one -> one.toString().endsWith(".atlas")).toList()) {
        FileHandle handle = new FileHandle(file.toFile());
        TextureAtlas.TextureAtlasData data =
            new TextureAtlas.TextureAtlasData(handle, handle.parent(), false);
        atlases.add(new TextureAtlas(data));
        batch.setBlendFunction(
            data.getPages().first().pma ? GL20.GL_ONE : GL20.GL_SRC_ALPHA,
            GL20.GL_ONE_MINUS_SRC_ALPHA);
      }
    }
  }

  @Override
  public BufferedImage draw(Shot shot, int width, int height) {
    RenderTexture target = new RenderTexture(headless.graphics(), width, height);
    target.paint(
        () -> {
          headless.graphics().clear(BACKGROUND);
          Gdx.gl.glViewport(0, 0, width, height);
          batch.setProjectionMatrix(new Matrix4().setToOrtho2D(0, 0, width, height));
          if (shot.kind().equals("map")) {
            drawMap(shot, width, height);
          } else {
            batch.begin();
            drawWithBatch(shot, width, height);
            batch.end();
          }
        });
    int[] pixels = target.readPixels();
    target.release();
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    // Saggar draws on a texture upside down, and libGDX does not.
    image.setRGB(0, 0, width, height, pixels, (height - 1) * width, -width);
    return image;
  }

  private void drawWithBatch(Shot shot, int width, int height) {
    String name = shot.name().replaceFirst("\\.\\w+$", "");
    switch (shot.kind()) {
      case "patch" -> atlasOf(name).createPatch(name).draw(batch, 0, 0, width, height);
      case "text" ->
          new BitmapFont(new FileHandle(file(shot, ".fnt")))
              .draw(batch, shot.text(), shot.x(), height - shot.y());
      case "sprite" -> {
        Matcher indexed = Pattern.compile("(.+)_(\\d+)").matcher(name);
        (indexed.matches()
                ? atlasOf(indexed.group(1))
                    .createSprite(indexed.group(1), Integer.parseInt(indexed.group(2)))
                : atlasOf(name).createSprite(name))
            .draw(batch);
      }
      default -> {
        Array<TextureAtlas.AtlasRegion> regions = atlasOf(name).findRegions(name);
        int step = 0;
        for (int left = shot.millis();
            left >= regions.get(step).findValue("millis")[0];
            step = (step + 1) % regions.size) {
          left -= regions.get(step).findValue("millis")[0];
        }
        atlasOf(name).createSprites(name).get(step).draw(batch);
      }
    }
  }

  private void drawMap(Shot shot, int width, int height) {
    TiledMap map = new TmxMapLoader().load(file(shot, ".tmx"));
    // Animated tiles go by the clock, so each gets only its first frame.
    map.getTileSets()
        .forEach(
            tiles ->
                tiles.forEach(
                    tile -> {
                      if (tile instanceof AnimatedTiledMapTile animated) {
                        Arrays.fill(animated.getFrameTiles(), animated.getFrameTiles()[0]);
                      }
                    }));
    BatchTiledMapRenderer renderer =
        switch (map.getProperties().get("orientation", String.class)) {
          case "isometric" -> new IsometricTiledMapRenderer(map, batch);
          case "staggered" -> new IsometricStaggeredTiledMapRenderer(map, batch);
          case "hexagonal" -> new HexagonalTiledMapRenderer(map, batch);
          default ->
              new OrthogonalTiledMapRenderer(map, batch) {
                @Override
                public void renderObjects(MapLayer layer) {
                  Stream.of(
                          layer
                              .getObjects()
                              .getByType(TiledMapTileMapObject.class)
                              .<TiledMapTileMapObject>toArray(TiledMapTileMapObject[]::new))
                      .sorted(Comparator.comparingDouble(object -> -object.getY()))
                      .filter(MapObject::isVisible)
                      .forEach(object -> drawObject(object, layer));
                }
              };
        };
    // The origin is the bottom left; of an isometric map, the bottom of its left cell.
    int rows = map.getProperties().get("height", Integer.class);
    float top =
        (renderer instanceof IsometricTiledMapRenderer ? (rows + 1) / 2f : rows)
            * map.getProperties().get("tileheight", Integer.class);
    renderer.setView(
        new Matrix4().setToOrtho2D(-shot.x(), top + shot.y() - height, width, height),
        -width,
        -height,
        3 * width,
        3 * height);
    renderer.render();
    map.dispose();
  }

  private void drawObject(TiledMapTileMapObject object, MapLayer layer) {
    Sprite sprite = new Sprite(object.getTile().getTextureRegion());
    sprite.setOrigin(0, 0);
    sprite.setScale(object.getScaleX(), object.getScaleY());
    sprite.setRotation(-object.getRotation());
    sprite.setPosition(
        object.getX() + layer.getRenderOffsetX(), object.getY() - layer.getRenderOffsetY());
    sprite.flip(object.isFlipHorizontally(), object.isFlipVertically());
    sprite.draw(batch, layer.getOpacity());
  }

  private String file(Shot shot, String extension) {
    return export
        .resolve(
            shot.name()
                    .replaceFirst("\\.\\w+(?=#|$)", "")
                    .replaceFirst("#(.*)/", "#$1-")
                    .replace('#', '-')
                + extension)
        .toString();
  }

  private TextureAtlas atlasOf(String name) {
    return atlases.stream()
        .filter(atlas -> atlas.findRegion(name) != null)
        .findFirst()
        .orElseThrow(() -> new AssertionError("no atlas has " + name));
  }

  @Override
  public void close() {
    headless.close();
  }
}
