// `import '@webmcp/core/validator'` puts the lazy chunk in the app's own bundle.
import { provideChecker } from './chunk.js'
import { afterMount, clarify, findIssues, repairArguments, vet } from './json-schema.js'

// By name, since for `import * as` esbuild would emit a helper in a file of its own.
provideChecker({ afterMount, clarify, findIssues, repairArguments, vet })
