/* global addToLibrary */
addToLibrary({
  shaderlabSleep: (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
});
