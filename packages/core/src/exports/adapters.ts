// What each adapter's lazy entry always needs. In ./light.ts it would bring all that file's modules.
export { holdAnswers } from '../page/waits.js'
export { inScope } from '../tool/in-scope.js'
