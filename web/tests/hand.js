/** Real input for Chromium. Each event states its own time, so a busy machine cannot change what a gesture means. */
export class Hand {
  static async on(page) {
    return Object.assign(new Hand(), { page, session: await page.context().newCDPSession(page), now: Date.now() });
  }

  /** Starts a new gesture, too late to be part of the last. */
  async begin() {
    await this.page.waitForTimeout(Math.max(0, this.now + 600 - Date.now()));
    this.now = Date.now();
  }

  async send(method, event, after) {
    this.now += after;
    await this.page.waitForTimeout(Math.max(0, this.now - Date.now()));
    await this.session.send(method, { ...event, timestamp: this.now / 1000 });
  }

  touch(type, points, after = 0) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints }, after);
  }

  async tap(point, { after = 0, hold = 40 } = {}) {
    await this.touch("Start", [point], after);
    await this.touch("End", [], hold);
  }

  /** Moves a finger that is down to the left, `step` pixels in each `gap` milliseconds. */
  async drag([x, y], steps, step, gap) {
    for (let done = 1; done <= steps; done++) await this.touch("Move", [[x - done * step, y]], gap);
  }

  mouse(type, [x, y], after = 0, clickCount = 0) {
    const button = type === "Moved" ? "none" : "left";
    return this.send("Input.dispatchMouseEvent", { type: `mouse${type}`, x, y, button, clickCount }, after);
  }

  async sweep([fromX, fromY], [toX, toY]) {
    for (let step = 0; step <= 30; step++)
      await this.mouse("Moved", [fromX + ((toX - fromX) * step) / 30, fromY + ((toY - fromY) * step) / 30], 16);
  }
}

export async function middle(locator) {
  await locator.waitFor();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Waits until whatever has happened is drawn. */
export function drawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}
