// React's recipes in the manual are the code that this suite and tests/install/frameworks run.
import { test } from 'vitest'
import { expectRecipe } from './recipes.js'

test.for([
  ['navigation', 'e2e/routers/apps/react/spinner.jsx'],
  ['navigation', 'e2e/routers/apps/query/pending-queries.jsx'],
  ['navigation', 'e2e/routers/apps/react-router/open-record.jsx'],
  ['navigation', 'e2e/routers/apps/react-router/pending-navigation.jsx'],
  ['navigation', 'e2e/routers/apps/tanstack-router/open-record.jsx'],
  ['navigation', 'install/frameworks/apps/next/routing/open-record.js'],
  ['navigation', 'install/frameworks/apps/next/app/streamed/[id]/loading.jsx'],
  ['react', 'e2e/routers/apps/dialogs/delete-project.tsx'],
  ['react', 'e2e/routers/apps/query/reports.jsx'],
])('docs/%s.md shows %s', ([page, file]) => {
  expectRecipe(`docs/${page}.md`, `tests/${file}`)
})
