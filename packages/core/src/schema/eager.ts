// `import '@webmcp/core/validator'` puts the lazy chunk in the app's own bundle.
import { provideChecker } from './chunk.js'
import * as checker from './json-schema.js'

provideChecker(checker)
