/** A visit to the built page, on a port of its own, so that it starts with empty storage. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By, Key } from "selenium-webdriver";
import { preview } from "vite";

const PATIENCE = 20_000;

export class Visit {
  static async begin(driver) {
    const host = await preview({ preview: { host: "127.0.0.1", port: 0 } });
    const folder = mkdtempSync(join(tmpdir(), "binkan-"));
    return Object.assign(new Visit(), { driver, host, folder, address: host.resolvedUrls.local[0] });
  }

  async end() {
    await this.host.close();
    rmSync(this.folder, { recursive: true });
  }

  async goto(place) {
    await this.driver.get(new URL(place, this.address).href);
    // Firefox's driver may answer while the last visit's page is still there.
    await this.driver.wait(async () => (await this.evaluate(() => location.href)).startsWith(this.address), PATIENCE);
    await this.find("main > div");
  }

  /** Firefox's driver has only the forced reload, which passes the service worker by. */
  async reload() {
    const body = await this.find("body");
    await this.evaluate(() => void setTimeout(() => location.reload()));
    await this.driver.wait(
      () =>
        body.getTagName().then(
          () => false,
          () => true,
        ),
      PATIENCE,
    );
    await this.find("main > div");
  }

  /** Stops the server once the page has been kept. */
  async goOffline() {
    await this.driver.wait(() => this.evaluate(() => navigator.serviceWorker.controller !== null), PATIENCE);
    await this.host.close();
    await assert.rejects(fetch(this.address));
  }

  evaluate(script, argument) {
    return this.driver.executeScript(script, argument ?? null);
  }

  find(selector) {
    const by = selector.startsWith("/") ? By.xpath(selector) : By.css(selector);
    return this.driver.wait(async () => (await this.driver.findElements(by))[0], PATIENCE, `Nothing is ${selector}`);
  }

  /** `state` is how its name goes on, such as `flag`. */
  cell(row, column, state = "") {
    return this.find(`[role=gridcell][aria-label^="Row ${row}, column ${column}: ${state}"]`);
  }

  async click(element, button = 0) {
    const origin = await element;
    await this.driver.actions().move({ origin, duration: 0 }).press(button).release(button).perform();
  }

  /** It waits until the button can be pressed, since a dialog that is closing may still cover it. */
  async press(name) {
    const path = `//button[normalize-space()="${name}" or *[normalize-space()="${name}"] or @aria-label="${name}"]`;
    let refusal;
    const isPressed = async () => {
      refusal = await (await this.find(path)).click().catch((error) => error);
      return !refusal;
    };
    await this.driver
      .wait(isPressed, PATIENCE)
      .catch(async () => assert.fail(`${name} cannot be pressed (${refusal}) in:\n${await this.text()}`));
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  async giveName(name) {
    await (await this.find("dialog input")).sendKeys(name, Key.ENTER);
  }

  text() {
    return this.driver.findElement(By.css("body")).getText();
  }

  async see(words) {
    await this.driver
      .wait(async () => (await this.text()).includes(words), PATIENCE)
      .catch(async () => assert.fail(`"${words}" is not in:\n${await this.text()}`));
  }

  /** WebDriver cannot reach the system's dialogs, so the element that would open one is caught. */
  async caught(button) {
    await this.evaluate(() => {
      document.getElementById("caught")?.remove();
      HTMLElement.prototype.click = function () {
        document.body.append(Object.assign(this, { id: "caught" }));
      };
    });
    await this.press(button);
    return this.find("#caught");
  }

  async download(button) {
    // The page's security policy lets no script fetch the link.
    await this.evaluate(() => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (file) => {
        window.downloaded = file;
        return create(file);
      };
    });
    await this.caught(button);
    return this.evaluate(() => window.downloaded.text());
  }

  async upload(button, name, contents) {
    writeFileSync(join(this.folder, name), contents);
    await (await this.caught(button)).sendKeys(join(this.folder, name));
  }
}
