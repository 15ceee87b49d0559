// What the module imports from src/host.ts. Emscripten reads this file when it links.
/* global addToLibrary, Module, UTF8ToString */
addToLibrary({
  host_call__deps: ["$UTF8ToString"],
  host_call: (object, method, json) => Module["host"].call(object, UTF8ToString(method), UTF8ToString(json)),
  host_drop: (object) => Module["host"].drop(object),
  host_has_feature: (name) => Module["host"].device.features.has(UTF8ToString(name)),
  host_issue: (command) => Module["host"].issue(command),
});
