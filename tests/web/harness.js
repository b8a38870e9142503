// Opens build/web/plusone.html in a real browser. PLUSONE_BROWSER is chromium (the default) or
// firefox, and PLUSONE_PAGE and PLUSONE_PROGRAM name another page or desktop program.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

import puppeteer from 'puppeteer-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PAGE = path.resolve(ROOT, process.env.PLUSONE_PAGE ?? 'build/web/plusone.html');
export const BROWSER = process.env.PLUSONE_BROWSER ?? 'chromium';
const PROGRAM = path.resolve(ROOT, process.env.PLUSONE_PROGRAM ?? 'build/plusone');

// In milliseconds. Only a test that fails waits this long.
const PATIENCE = 180_000;

function findProgram(names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
  assert(found, `none of these is on the PATH: ${names.join(', ')}`);
  return found;
}

/**
 * Starts the browser with an empty profile. The caller closes it.
 * @param {{args?: string[], prefs?: object}} [options] Chromium's flags, Firefox's preferences,
 *   and any of Puppeteer's launch options.
 */
export function launch({ args = [], prefs = {}, ...options } = {}) {
  const shared = { defaultViewport: { width: 960, height: 540 }, timeout: PATIENCE, protocolTimeout: PATIENCE };
  if (BROWSER === 'firefox') {
    return puppeteer.launch({
      ...shared,
      browser: 'firefox',
      executablePath: findProgram(['firefox', 'firefox-esr']),
      // Without a display it has no WebGL.
      headless: false,
      extraPrefsFirefox: { 'webgl.force-enabled': true, ...prefs },
      ...options,
    });
  }
  return puppeteer.launch({
    ...shared,
    executablePath: findProgram(['chromium', 'chromium-browser', 'google-chrome']),
    args: [
      '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-component-update',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
    ...options,
  });
}

/** Asks until the answer is truthy, and returns that. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(50);
  }
}

/** The page in one tab. `page` is Puppeteer's. */
export class Game {
  /** The address of everything that the tab has fetched. */
  requests = [];
  /** Exceptions that nothing caught. */
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /**
   * Opens a tab, and waits until the game plays or the page has said why not.
   * @param browser A browser, or one of its contexts.
   * @param {string} [query] Such as "?mode=arena".
   * @param {{address?: string, prepare?: Function}} [options] `prepare` runs in the page first.
   */
  static async open(browser, query = '', { address = pathToFileURL(PAGE).href, prepare } = {}) {
    const game = new Game(await browser.newPage());
    await game.page.evaluateOnNewDocument(() => {
      window.judgedKeys = [];
      window.addEventListener('plusone-key', ({ detail }) => window.judgedKeys.push(detail));
    });
    if (prepare) await game.page.evaluateOnNewDocument(prepare);
    await game.page.goto(address + query);
    await game.#started();
    return game;
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    await until('the page to load', async () => (await this.state()) !== 'loading');
    await this.frames(2);
  }

  /** loading, playing, ended, failed or text. */
  state() {
    return this.page.evaluate(() => document.body.dataset.state);
  }

  /** What the page says in place of the game. */
  message() {
    return this.page.evaluate(() => document.getElementById('message').textContent);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      for (; left > 0; --left) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Taps each key, and leaves the game's panels the frames that they need to take it in. */
  async press(...keys) {
    for (const key of keys) {
      // Firefox's driver knows this key only by its letter.
      await this.page.keyboard.press(key === 'Space' ? ' ' : key);
      await this.frames(3);
    }
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.click(x, y);
    await this.frames(3);
  }

  /** Each press and release that has reached the game, as {key, down, at}. */
  judgedKeys() {
    return this.page.evaluate(() => window.judgedKeys);
  }

  /** Runs a command of the program in the page, and gives {status, out, err}. */
  run(...words) {
    return this.page.evaluate((given) => window.runCommand(given), words);
  }

  /** The text of one of the game's files, such as "settings.json", or null. */
  read(file) {
    return this.page.evaluate(
      (name) => (window.FS.analyzePath(name).exists ? window.FS.readFile(name, { encoding: 'utf8' }) : null), file);
  }

  write(file, text) {
    return this.page.evaluate((name, contents) => {
      window.FS.mkdirTree(window.PATH_FS.resolve(name, '..'));
      window.FS.writeFile(name, contents);
    }, file, text);
  }

  /** The paths of the files in one of the game's folders. */
  async list(folder) {
    const names = await this.page.evaluate(
      (name) => (window.FS.analyzePath(name).exists ? window.FS.readdir(name) : []), folder);
    return names.filter((name) => !name.startsWith('.')).sort().map((name) => `${folder}/${name}`);
  }
}

/** Opens the game with storage of its own, for the length of the test `t`. */
export async function openGame(t, browser, query, options) {
  const context = await browser.createBrowserContext();
  let game = null;
  t.after(async () => {
    await context.close();
    assert.deepEqual(game?.errors ?? [], []);
  });
  game = await Game.open(context, query, options);
  return game;
}

/** A folder that goes when the test `t` ends. */
export function scratchDir(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'plusone-web-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the desktop's program, and gives {status, out, err}. */
export function runOnDesktop(...words) {
  const { status, stdout, stderr, error } = spawnSync(PROGRAM, words, { encoding: 'utf8' });
  assert.ifError(error);
  return { status, out: stdout.trimEnd(), err: stderr.trimEnd() };
}

export function jsonLines(text) {
  return text.split('\n').filter(Boolean).map((line) => JSON.parse(line));
}
