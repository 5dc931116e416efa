package dev.saggar.system.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.system.Chromium;
import java.nio.file.Path;
import java.util.List;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** The Chromium on the path, with no display, showing files. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  Browser() {
    driver = Chromium.start("--disable-gpu");
  }

  void open(Path page, int width) {
    driver.get("about:blank");
    driver.manage().window().setSize(new Dimension(width, 900));
    driver.get(page.toUri().toString());
    settle();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each element that a selector finds, with a space between its nodes. */
  @SuppressWarnings("unchecked")
  List<String> texts(String selector) {
    return (List<String>)
        run(
            """
            const text = node => node.data ?? [...node.childNodes].map(text).filter(Boolean).join(' ');
            return [...document.querySelectorAll(arguments[0])].map(text);
            """,
            selector);
  }

  /** Clicks the first such element whose text has this in it. */
  void click(String selector, String text) {
    List<String> texts = texts(selector);
    assertThat(texts).anyMatch(each -> each.contains(text));
    int index = texts.indexOf(texts.stream().filter(t -> t.contains(text)).findFirst().get());
    driver.findElements(By.cssSelector(selector)).get(index).click();
    settle();
  }

  void type(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  /** Moves the mouse to an offset from an element's middle. */
  void hover(String selector, int x, int y) {
    new Actions(driver).moveToElement(find(selector), x, y).perform();
    settle();
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** What the page has logged since this was last asked, such as errors and blocked content. */
  List<String> log() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(Object::toString)
        .toList();
  }

  /** Waits for the pictures that have been asked for, and for them to be painted. */
  private void settle() {
    driver.executeAsyncScript(
        """
        const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
        frame().then(frame).then(() => Promise.all(bitmaps.values())).then(frame).then(arguments[0]);
        """);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
