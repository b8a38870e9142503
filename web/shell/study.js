// A page that holds a study opens that, and nothing else. src/io/study/study_page.cpp puts it in.

// This runs before the game has changed anything.
const untouchedPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** From which the game makes a page for testers. */
function pageSource() {
  return `<!doctype html>\n${untouchedPage.outerHTML}`;
}

/** @returns {string[] | null} The command that plays the page's study, if it has one. */
function studyCommand() {
  const text = document.getElementById('study')?.textContent;
  if (!text) return null;
  FS.writeFile('/study.json', text);
  const tester = new URLSearchParams(location.search).get('tester') ?? '';
  return ['study', 'play', '/study.json', ...(/^[1-9]\d{0,5}$/.test(tester) ? [`--tester=${tester}`] : [])];
}
