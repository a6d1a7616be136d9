// What the lazy entry loads once something could call a tool.
export { createToolStore } from '../tool/create.js'
