/* global addToLibrary, HEAPU8, Module */
addToLibrary({
  shaderlabSleep: (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
  shaderlabReadInput: (start, most, waits) => {
    const bytes = Module["readInput"](most, waits !== 0);
    HEAPU8.set(bytes, start >>> 0);
    return bytes.length;
  },
});
