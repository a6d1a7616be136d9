// What the lazy entries load for `followScreen`.
export { followScreen } from '../screen/follow-screen.js'
// esbuild makes a chunk for each set of imports that share a module. With the tool's code among
// this one's too, a visitor gets the stand-ins' modules in one request, and not in three.
export { createToolStore } from '../tool/create.js'
