// What core's lazy entry loads once something could call a tool.
export { createToolStore } from '../tool/create.js'
export { createToolListStore } from '../tool/list.js'
