// `pnpm lint:imports`: no cycle among source files, and core's folders import downward only.
const CORE = '^packages/core/src/'

/** From top to bottom, below the entry files in src/. Folders on one line may import each other. */
const LAYERS = [
  ['no-bundler'],
  ['client', 'ai', 'forms', 'sight', 'screen', 'middleware', 'lazy', 'loads', 'links'],
  ['requests'],
  ['tool'],
  ['call'],
  ['schema'],
  ['registry'],
  ['page'],
  ['host'],
  ['values'],
  ['dev'],
  ['dom'],
  ['types'],
]

const inFolders = (folders) => `${CORE}(${folders.join('|')})/`

export default {
  forbidden: [
    { name: 'no-cycle', from: {}, to: { circular: true } },
    // An import that is not followed could hide a cycle.
    { name: 'not-found', from: {}, to: { couldNotResolve: true, path: '^[.]' } },
    {
      name: 'folder-is-not-in-LAYERS',
      from: {},
      to: { path: `${CORE}[^/]+/`, pathNot: inFolders(LAYERS.flat()) },
    },
    ...LAYERS.map((folders, index) => ({
      name: 'imports-upward',
      from: { path: inFolders(folders) },
      to: { path: CORE, pathNot: inFolders(LAYERS.slice(index).flat()) },
    })),
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Type imports count too.
    tsPreCompilationDeps: true,
    exclude: 'node_modules|/dist/',
  },
}
