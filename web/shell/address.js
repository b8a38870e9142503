// The page's address as a command line: "?mode=arena&demo" is "play --mode=arena --demo".

// None of these writes a file, so a link cannot harm what the player has stored.
const ADDRESS_FLAGS = new Set([
  'mode', 'seed', 'demo', 'set', 'tuning', 'scenario', 'example', 'quit-after', 'help',
  'route', 'length', 'wave', 'weapon', 'second-weapon', 'armor', 'effect', 'level',
]);

/**
 * @param {string} query
 * @returns {string[]}
 */
function commandFromAddress(query) {
  const words = ['play'];
  // A plus stays a plus, as in set=weapons.sword.dice=1d8+2.
  for (const [name, value] of new URLSearchParams(query.replaceAll('+', '%2B'))) {
    if (ADDRESS_FLAGS.has(name)) {
      words.push(value === '' ? `--${name}` : `--${name}=${value}`);
    } else {
      // Hosts and chat programs add names of their own to a link, which must not stop the game.
      console.warn(`plusone: "${name}" in the address is not one of ${[...ADDRESS_FLAGS].join(', ')}`);
    }
  }
  return words;
}
