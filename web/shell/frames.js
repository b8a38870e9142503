// Gives the game a frame for each picture, and its background jobs the time that is left over.

// As in platform/web_main_loop.cpp.
const LoopState = { running: 0, ended: 1, failed: 2 };

// In milliseconds. Sound is mixed on this thread, and must not wait much longer.
const LONGEST_JOB_TURN = 8;
// A job stops only between its slices, so it may overrun by one.
const JOB_SLICE = 2;

/** @param {(milliseconds: number) => void} use */
function whenIdle(use) {
  if (typeof requestIdleCallback === 'function') {
    requestIdleCallback((deadline) => use(Math.min(deadline.timeRemaining(), LONGEST_JOB_TURN)));
  } else {
    setTimeout(() => use(LONGEST_JOB_TURN / 2));
  }
}

/**
 * After an exception has escaped the program its state is unknown, so it must not go on.
 * @param {() => void} call
 */
function whilePlaying(call) {
  try {
    if (isPlaying()) call();
  } catch (error) {
    console.error(error);
    showFailure(error);
  }
}

/**
 * @param {() => number} frame Returns a LoopState.
 * @param {(milliseconds: number) => number} runJobs Returns whether any work is left.
 */
function runFrames(frame, runJobs) {
  let awaitsIdle = false;

  function offerIdleTime() {
    if (awaitsIdle) return;
    awaitsIdle = true;
    whenIdle((milliseconds) => {
      awaitsIdle = false;
      whilePlaying(() => {
        if (milliseconds > JOB_SLICE && runJobs(milliseconds - JOB_SLICE) !== 0) offerIdleTime();
      });
    });
  }

  function onFrame() {
    const { status, err } = withOutput(frame);
    if (status === LoopState.running) {
      requestAnimationFrame(() => whilePlaying(onFrame));
      offerIdleTime();
    } else if (status === LoopState.ended) {
      showState('ended', 'The game has ended. You can close this tab.');
    } else {
      showFailure(err);
    }
  }

  showState('playing');
  requestAnimationFrame(() => whilePlaying(onFrame));
}
