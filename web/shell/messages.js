// What the page shows in place of the game, and what the program prints.

/** @typedef {'loading' | 'playing' | 'ended' | 'failed' | 'text'} PageState */

/**
 * @param {PageState} state
 * @param {string} [text]
 */
function showState(state, text = '') {
  document.body.dataset.state = state;
  /** @type {HTMLElement} */ (document.getElementById('message')).textContent = text;
}

function isPlaying() {
  return document.body.dataset.state === 'playing';
}

/** The first failure stays, as any later one follows from it. @param {unknown} cause */
function showFailure(cause) {
  if (document.body.dataset.state === 'failed') return;
  const text = cause instanceof Error ? cause.message : String(cause);
  showState('failed', `The game cannot go on.\n\n${text.replace(/^plusone: /gm, '')}`);
}

/** @type {{out: string[], err: string[]}} */
let printed = { out: [], err: [] };

Module.print = (line) => printed.out.push(line);
Module.printErr = (line) => {
  printed.err.push(line);
  console.warn(line);
};

/**
 * Calls into the program, and gives its result with what it printed meanwhile.
 * @param {() => number} call
 */
function withOutput(call) {
  printed = { out: [], err: [] };
  const status = call();
  return { status, out: printed.out.join('\n'), err: printed.err.join('\n') };
}
