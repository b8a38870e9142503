// What platform/web_main_loop.cpp asks of the page.
addToLibrary({
  // SDL's own scripts use the last two, and do not say so.
  plusone_loop_start__deps: ['$dynCall', '$autoResumeAudioContext', '$stringToUTF8'],
  /** @param {number} frame @param {number} runJobs */
  plusone_loop_start(frame, runJobs) {
    runFrames(() => dynCall('i', frame), (milliseconds) => dynCall('id', runJobs, [milliseconds]));
  },

  plusone_loop_announce_key__deps: ['$UTF8ToString'],
  /** @param {number} name @param {number} down @param {number} at */
  plusone_loop_announce_key(name, down, at) {
    const detail = { key: UTF8ToString(name), down: down !== 0, at };
    window.dispatchEvent(new CustomEvent('plusone-key', { detail }));
  },
});
