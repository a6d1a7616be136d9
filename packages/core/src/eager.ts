// `import '@webmcp/core/validator'` is for an app that cannot load a chunk. It puts both that a main
// entry would load into the app's own bundle.
import { provideFiller } from './forms/chunk.js'
import * as filler from './forms/fill/index.js'
import { provideChecker } from './schema/chunk.js'
import * as checker from './schema/json-schema.js'

provideChecker(checker)
provideFiller(filler)
