// What core's lazy entry loads once something could call a tool.
export { createCloseToolStore } from '../tool/close-dialog.js'
export { createToolStore } from '../tool/create.js'
export { createToolListStore } from '../tool/list.js'
