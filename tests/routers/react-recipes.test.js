// React's recipes in the manual are the code that this suite and tests/consumers run.
import { test } from 'vitest'
import { expectRecipe } from './recipes.js'

test.for([
  ['navigation', 'routers/apps/react/spinner.jsx'],
  ['navigation', 'routers/apps/query/pending-queries.jsx'],
  ['navigation', 'routers/apps/react-router/open-record.jsx'],
  ['navigation', 'routers/apps/react-router/pending-navigation.jsx'],
  ['navigation', 'routers/apps/tanstack-router/open-record.jsx'],
  ['navigation', 'consumers/apps/next/routing/open-record.js'],
  ['navigation', 'consumers/apps/next/app/streamed/[id]/loading.jsx'],
  ['react', 'routers/apps/dialogs/delete-project.tsx'],
  ['react', 'routers/apps/query/reports.jsx'],
])('docs/%s.md shows %s', ([page, file]) => {
  expectRecipe(`docs/${page}.md`, `tests/${file}`)
})
