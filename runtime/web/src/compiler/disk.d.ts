// The same module as memory.js gives, on Node's files.
export { default, type Instance } from "./memory.js";
