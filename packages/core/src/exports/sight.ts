// What lets agents see the page. A file of its own, so that no other import brings its modules.
export { createPageContext, createPageContextStore } from '../sight/contexts.js'
