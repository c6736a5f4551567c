// The page as tests drive it. Every test fails on a console error, or a request to another origin.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { recordWorkers } from "../../bench/record-workers.js";
import { recordCanvases } from "./record-canvases.js";

export const COLOURS = { sgd: "#009e73", svrg: "#0072b2", srg: "#e69f00", "srg+": "#d55e00", ink: "#1d2430" };

export const DISK = "The disk of shapes";

export const apart = (a, b) => Math.hypot(...a.map((value, k) => value - b[k]));

/** The numbers in a text, as the page writes them. */
export function numbersIn(text) {
  const plain = text
    .replaceAll("−", "-")
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/ × 10([⁻⁰¹²³⁴-⁹]+)/g, (_, power) => `e${power.normalize("NFKC").replace("−", "-")}`);
  return (plain.match(/-?\d+(\.\d+)?(e-?\d+)?/g) ?? []).map(Number);
}

class Explorer {
  constructor(page) {
    this.page = page;
  }

  /** Opens a link, and waits for its race to be run and drawn. */
  async open(settings) {
    await this.page.goto(settings ? `#v=1&${settings}` : "./");
    await this.settled();
  }

  async settled() {
    await expect(this.page.locator("body")).toHaveAttribute("data-phase", "finished", { timeout: 50_000 });
    await this.frames();
  }

  /** A view is laid out in one frame, and drawn in the next. */
  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async seek(share) {
    await this.page.locator("#scrubber").fill(String(1000 * share));
    await this.frames();
  }

  async set(label, value) {
    const box = this.page.getByRole("textbox", { name: label, exact: true });
    await box.fill(String(value));
    await box.blur();
  }

  figure(title) {
    return this.page.locator("figure", { has: this.page.getByRole("heading", { name: title }) });
  }

  canvas(title) {
    return this.figure(title).locator("canvas");
  }

  /** A view's marks, and the few that most tests ask for. */
  async drawn(title) {
    const marks = await this.canvas(title).evaluate((canvas) => canvas.marks);
    const cross = marks.findLast(({ stroke, points }) => stroke === COLOURS.ink && points?.length === 4);
    return {
      marks,
      optimum: cross && [cross.points[2][0], cross.points[0][1]],
      start: marks.find(({ radius }) => radius === 5.5)?.at,
      path: (solver) =>
        marks.findLast(({ stroke, points }) => stroke === COLOURS[solver] && points?.length)?.points,
      dots: (solver) =>
        marks.filter(({ fill, radius }) => fill === COLOURS[solver] && radius).map(({ at }) => at),
    };
  }

  /** The numbers that follow some words in a view's text equivalent. */
  async told(title, words) {
    const label = await this.figure(title).getByRole("img").first().getAttribute("aria-label");
    expect(label).toContain(words);
    return numbersIn(label.split(words)[1].split(/\.( |$)/)[0]);
  }

  /** Drags between two points of a view. */
  async drag(title, from, to) {
    const { x, y } = await this.canvas(title).boundingBox();
    await this.page.mouse.move(x + from[0], y + from[1]);
    await this.page.mouse.down();
    await this.page.mouse.move(x + to[0], y + to[1], { steps: 4 });
    await this.page.mouse.up();
  }

  /** The table of results, as each solver's cells. */
  async results() {
    const rows = await this.page
      .locator("#results tr")
      .evaluateAll((all) =>
        all.map((row) => [
          row.cells[0].childNodes[1].data,
          [...row.cells].slice(1).map((cell) => cell.textContent),
        ]),
      );
    return Object.fromEntries(rows);
  }

  /** The options of the last call that a solver raced with. */
  lastOptions(solver) {
    return this.page.evaluate(
      (id) => window.work.calls.findLast(({ options }) => options.solver === id)?.options,
      solver,
    );
  }

  async downloadBy(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return readFileSync(await download.path());
  }

  async exported(label) {
    await this.page.getByText("Export", { exact: true }).click();
    return this.downloadBy(() => this.page.getByRole("button", { name: label }).click());
  }

  async record() {
    return JSON.parse(await this.exported("Results with settings"));
  }

  /** Picks a file in the dialog, which it leaves open. */
  async pick(kind, name, contents) {
    await this.page.getByRole("button", { name: "Your data" }).click();
    await this.page.locator("#kinds").getByLabel(kind, { exact: true }).check();
    await this.page.locator("#file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
  }

  /** Presses a button that should end the dialog and start a race, in place of any unsaved one. */
  async proceed(button = "Run") {
    await this.page.getByRole("dialog").getByRole("button", { name: button }).click();
    await expect(async () => {
      const replace = this.page.getByRole("button", { name: "Replace it" });
      if (await replace.isVisible()) await replace.click();
      expect(await this.page.getByRole("dialog").isVisible()).toBe(false);
    }).toPass({ timeout: 30_000, intervals: [50] });
    await this.settled();
  }
}

export const test = base.extend({
  viewport: { width: 1440, height: 1000 },
  async explorer({ page, baseURL }, use) {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.context().on("request", (request) => {
      const isOwn = request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(baseURL).origin);
      if (!isOwn || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
    });
    await page.addInitScript(recordCanvases);
    await page.addInitScript(recordWorkers);
    await use(new Explorer(page));
    expect(faults).toEqual([]);
  },
});
