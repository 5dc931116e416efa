package dev.saggar.cli.internal.preview;

import dev.saggar.build.Presenters;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameContext;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Filter;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.pipeline.ContentException;
import java.nio.file.Path;
import java.util.List;

/** Shows a pack's assets one at a time, for an artist to step through, pan and zoom. */
public final class Preview implements Game, AutoCloseable {
  public static final int WIDTH = 1200;
  public static final int HEIGHT = 760;

  private static final float WHEEL_ZOOM = 1.25f;
  private static final int PAGE = 20;

  private final String first;
  private final List<Path> plugins;
  private final Screen log;
  private final Panels panels = new Panels();
  private final PanZoom view = new PanZoom(panels.stage);
  private Presenters presenters;
  private Backdrop backdrop = Backdrop.CHECKERS;
  private boolean paused;
  private boolean fitted = true;
  private boolean dragging;
  private float pointerX;
  private float pointerY;
  private float scrolled;

  @SuppressWarnings("NullAway.Init") // The loop calls start first.
  private GameContext context;

  @SuppressWarnings("NullAway.Init")
  private SpriteBatch batch;

  @SuppressWarnings("NullAway.Init")
  private Gallery gallery;

  /**
   * Starts at the asset with this full name. Each asset's name also goes to {@code log}, which can
   * show letters that the window cannot.
   */
  public Preview(String first, List<Path> plugins, Screen log) {
    this.first = first;
    this.plugins = plugins;
    this.log = log;
    presenters = Presenters.load(plugins);
  }

  @Override
  public void start(GameContext context) {
    this.context = context;
    // The sharpest variant, since an artist zooms in.
    context.content().setScale(Float.MAX_VALUE);
    batch = new SpriteBatch(context.graphics());
    gallery = new Gallery(context.content(), context.audio(), presenters);
    show(gallery.find(first, 0));
  }

  @Override
  public void contentChanged() {
    String name = gallery.name(gallery.index());
    int index = gallery.index();
    reloadPresenters();
    gallery.silence();
    gallery = new Gallery(context.content(), context.audio(), presenters);
    gallery.show(gallery.find(name, index));
    if (fitted || !gallery.name(gallery.index()).equals(name)) {
      fit();
    }
  }

  @Override
  public void resize(int width, int height) {
    panels.resize(width, height);
    if (fitted) {
      fit();
    }
  }

  @Override
  public void input(InputEvent event) {
    switch (event.type()) {
      case KEY_DOWN, KEY_REPEAT -> press(event.key());
      case TEXT -> type(event.codePoint());
      case WHEEL -> turnWheel(event);
      case POINTER_DOWN -> {
        dragging = !panels.isOnList(event.x());
        if (!dragging && panels.rowAt(event.y()) < gallery.size()) {
          show(panels.rowAt(event.y()));
        }
        pointerX = event.x();
        pointerY = event.y();
      }
      case POINTER_MOVE -> {
        if (dragging) {
          view.pan(event.x() - pointerX, event.y() - pointerY);
          fitted = false;
        }
        pointerX = event.x();
        pointerY = event.y();
      }
      case POINTER_UP, POINTER_CANCEL -> dragging = false;
      default -> {}
    }
  }

  @Override
  public void update(float seconds) {
    gallery.setPaused(paused);
    if (!paused) {
      gallery.use(exhibit -> exhibit.update(seconds));
    }
  }

  @Override
  public void draw() {
    batch.begin();
    backdrop.draw(batch, panels.stage);
    batch.end();
    // In a batch of its own, since a page that the GPU refuses shows only when the batch ends.
    gallery.use(
        exhibit -> {
          Bounds stage = panels.stage;
          batch.begin();
          try {
            batch.setFilter(view.zoom() >= 1 ? Filter.NEAREST : Filter.LINEAR);
            batch.pushClip(stage.left(), stage.top(), stage.width(), stage.height());
            batch.pushTransform(view.transform());
            exhibit.draw(batch);
          } finally {
            batch.end();
          }
        });
    batch.begin();
    panels.draw(
        batch,
        gallery,
        gallery.whyEmpty().isEmpty()
            ? Math.round(view.zoom() * 100) + "%" + (paused ? "  paused" : "")
            : "");
    batch.end();
  }

  @Override
  public void close() {
    presenters.close();
  }

  /** A new pack may have been built by a new jar, whose types the old one cannot read. */
  private void reloadPresenters() {
    presenters.close();
    try {
      presenters = Presenters.load(plugins);
    } catch (ContentException | UsageException e) {
      log.line("The plug-ins' assets cannot be shown: " + e.getMessage());
      log.flush();
      presenters = Presenters.load(List.of());
    }
  }

  private void press(Key key) {
    switch (key) {
      case RIGHT, DOWN -> show(gallery.index() + 1);
      case LEFT, UP -> show(gallery.index() - 1);
      case PAGE_DOWN -> skip(PAGE);
      case PAGE_UP -> skip(-PAGE);
      case HOME -> show(0);
      case END -> show(-1);
      case SPACE -> paused = !paused;
      case BACK -> context.exit();
      default -> {}
    }
  }

  /** These go by what is printed on the key, whatever the keyboard's layout. */
  private void type(int codePoint) {
    switch (Character.toLowerCase(codePoint)) {
      case '+', '=' -> zoom(view.zoom() * 2);
      case '-' -> zoom(view.zoom() / 2);
      case '1' -> zoom(1);
      case 'f' -> fit();
      case 'b' -> backdrop = backdrop.next();
      case 'r' -> gallery.show(gallery.index());
      default -> {}
    }
  }

  private void turnWheel(InputEvent event) {
    if (panels.isOnList(event.x())) {
      // A touch pad turns the wheel by fractions of a notch.
      scrolled -= event.wheelY();
      skip((int) scrolled);
      scrolled %= 1;
    } else {
      view.zoomAt((float) Math.pow(WHEEL_ZOOM, event.wheelY()), event.x(), event.y());
      fitted = false;
    }
  }

  private void skip(int places) {
    int position = Math.max(0, Math.min(gallery.size() - 1, gallery.index() + places));
    if (position != gallery.index()) {
      show(position);
    }
  }

  private void show(int position) {
    gallery.show(position);
    fit();
    log.line(gallery.caption());
    log.flush();
  }

  private void zoom(float zoom) {
    view.setZoom(zoom);
    fitted = false;
  }

  private void fit() {
    gallery.use(exhibit -> view.fit(exhibit.bounds()));
    fitted = true;
  }
}
