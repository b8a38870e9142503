// What a designer takes to their engine, from a page that has no command line.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';

import { openShare, skipDrawing } from './file_actions.js';
import { BROWSER, Game, launch, runOnDesktop, scratchDir, until } from './harness.js';

const browser = await launch();
after(() => browser.close());

const skip = BROWSER !== 'chromium' && 'Puppeteer steers downloads only in Chromium';

test("the downloads are the desktop's own exports of the values in force", { skip }, async (t) => {
  const [downloads, desktop] = [scratchDir(t), scratchDir(t)];
  const sets = ['target.fps=29.97', 'weapons.sword.stun=0.777775'];
  const flags = sets.flatMap((set) => ['--set', set]);
  fs.writeFileSync(path.join(desktop, 'frames.csv'), `${runOnDesktop('tables', 'frames', '--csv', ...flags).out}\n`);
  runOnDesktop('content', 'export', '--json', path.join(desktop, 'values.json'), ...flags);
  runOnDesktop('content', 'vectors', '--out', path.join(desktop, 'vectors.json'), ...flags);
  runOnDesktop('content', 'schemas', '--out', desktop, ...flags);

  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath: downloads } });
  t.after(() => context.close());
  const game = await Game.open(context, `?mode=dojo&set=${sets.join('&set=')}`, { prepare: skipDrawing });
  const arrived = (name) => until(name, () => fs.statSync(path.join(downloads, name), { throwIfNoEntry: false })?.size);
  await openShare(game);
  await game.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  for (const name of ['frames.csv', 'values.json', 'vectors.json', 'settings.schema.json']) {
    // The next in the list of exports, and then the button beside that.
    await game.press('Space', 'ArrowDown', 'Space', 'ArrowRight', 'Space', 'ArrowLeft');
    await arrived(name);
  }

  const names = fs.readdirSync(desktop);
  assert.equal(names.length, 11);
  for (const name of names) {
    await arrived(name);
    const [ours, theirs] = [downloads, desktop].map((folder) => fs.readFileSync(path.join(folder, name)));
    assert(ours.equals(theirs), name);
  }
  assert.deepEqual(game.errors, []);
});
