// The page as a file: where it loads, what it takes from its address, and how it fails.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { after, test } from 'node:test';

import { PAGE, launch, openGame, until } from './harness.js';

const browser = await launch();
after(() => browser.close());

function fetched(game) {
  return game.requests.filter((address) => !address.startsWith('data:'));
}

test('the page is at most 5 MB', () => {
  assert(fs.statSync(PAGE).size <= 5_000_000);
});

test('it plays from a file, and fetches nothing', async (t) => {
  const game = await openGame(t, browser);
  await game.press('j');
  assert.equal(await game.state(), 'playing');
  assert.equal(await game.page.title(), 'Plusone');
  assert.deepEqual(fetched(game).filter((address) => address !== game.page.url()), []);
});

test('it plays from a static host under any name, and asks for nothing else', async (t) => {
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { 'content-type': 'text/html' }).end(fs.readFileSync(PAGE));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/games/index.html`;
  t.after(() => server.close().closeAllConnections());

  const game = await openGame(t, browser, '?added_by_a_host=1', { address });
  await game.press('j');
  assert.equal(await game.state(), 'playing');
  assert.deepEqual(asked, ['/games/index.html?added_by_a_host=1']);
  assert.deepEqual(fetched(game), [game.page.url()]);
});

test('a bad flag in the address is named, as text', async (t) => {
  const game = await openGame(t, browser, '?mode=<b>dojo</b>');
  assert.equal(await game.state(), 'failed');
  assert.match(await game.message(), /no mode is called "<b>dojo<\/b>"; the modes are .*arena/);
});

test('the address cannot name a file to write, and keeps a plus', async (t) => {
  const game = await openGame(t, browser, '?help');
  const command = await game.page.evaluate(() =>
    window.commandFromAddress('?record=a&screenshot=b&capture=c&data-dir=d&demo&set=dice=1d8+2'));
  assert.deepEqual(command, ['play', '--demo', '--set=dice=1d8+2']);
  assert.match(await game.message(), /--mode/);
});

test('a game that has ended says so', async (t) => {
  const game = await openGame(t, browser, '?quit-after=0');
  await until('the end', async () => (await game.state()) === 'ended');
  assert.match(await game.message(), /has ended/);
});

test('a fault during play is shown', async (t) => {
  const game = await openGame(t, browser);
  await game.page.evaluate(() => {
    WebGL2RenderingContext.prototype.viewport = () => {
      throw new Error('the driver is broken');
    };
  });
  await until('the failure', async () => (await game.state()) === 'failed');
  assert.match(await game.message(), /the driver is broken/);
});

test('a browser that cannot unpack the game says so', async (t) => {
  const game = await openGame(t, browser, '', { prepare: () => delete window.DecompressionStream });
  assert.equal(await game.state(), 'failed');
  assert.match(await game.message(), /too old/);
});

test('it holds the licences of its parts', async (t) => {
  const text = await (await openGame(t, browser, '?licences')).message();
  for (const part of ['Open Font License', 'Sam Lantinga', 'Omar Cornut', 'BSL-1.0', 'musl']) {
    assert(text.toLowerCase().includes(part.toLowerCase()), part);
  }
});
